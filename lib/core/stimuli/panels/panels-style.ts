/** A tile's width comes from its game alone, so that boards are the same size in every condition. No text is under 14 px. */
export const PANELS_STYLE = `
.panels { display: grid; gap: 0.5rem; min-inline-size: 0; font-size: 0.875rem; font-style: normal; line-height: 1.3; overflow-wrap: anywhere; }
.panels p { margin: 0; }
.panels img { display: block; max-inline-size: 100%; max-block-size: none; object-fit: cover; }
.panels img[data-failed] { visibility: hidden; }
.panels-alt { position: absolute; inline-size: 1px; block-size: 1px; }
.panel { display: flex; flex-wrap: wrap; gap: 0.5rem 6px; align-items: flex-start; min-inline-size: 0; }
.panel:not(.aside) + .panel:not(.aside) { padding-block-start: 0.5rem; border-block-start: 1px solid #d5dae2; }
.panel-words { display: grid; flex: 1 1 100%; gap: 0.125rem; min-inline-size: 0; font-size: 0.9375rem; }
.panel-words:not(:last-child) { margin-block-end: -0.25rem; }
.panels:has(> .panel-card) { grid-template-columns: repeat(auto-fill, minmax(min(100%, 17rem), 1fr)); }
.panels > :not(.panel-card) { grid-column: 1 / -1; }
.panels > .panel.panel-card:not(.aside) { align-content: start; padding: 0.25rem; border: 1px solid #d5dae2; border-radius: 0.375rem; }
.panel-card.beside > .panel-words { flex-basis: 9rem; order: 1; margin: 0; font-size: 0.875rem; }
.beside > .panel-words { flex-basis: 10rem; gap: 0.375rem; max-inline-size: 21rem; }
.aside > .panel-words { color: #515d6e; font-size: 0.875rem; }
.panel-title, .tile-caption { display: flex; gap: 0.25rem; align-items: center; }
.panel-title { font-weight: 700; }
:is(.panel-title, .tile-caption) > img { flex: none; inline-size: 1.125rem; border-radius: 0.25rem; }
.tile { display: grid; flex: none; gap: 0.125rem; align-content: start; inline-size: calc(var(--width, 165px) * var(--zoom, 1)); max-inline-size: 100%; border-radius: 0.25rem; }
.tile > img { inline-size: 100%; }
.tile-caption { justify-content: center; color: #3d4756; text-align: center; }
.tile.wordy { box-sizing: border-box; padding: 0.25rem 0.375rem; background: #f4f6f9; }
.tile.wordy:has(.panel-bar > span) { --width: 250px; }
.tile:not(.wordy) > .panel-bars { padding-inline: 0.25rem; }
.tile.wordy .panel-bar > bdi { min-inline-size: 5.5ch; }
@media (max-width: 30rem) { .tile.wordy:has(.panel-bar > span) { inline-size: 100%; } }
.tile.solid { outline: 2px solid #1b2430; }
.tile.solid > .tile-caption { margin-block-end: -0.125rem; padding-block-end: 0.125rem; background: #1b2430; color: #fff; font-weight: 600; }
.tile.dashed { outline: 2px dashed #1b2430; }
.panel-bars { display: grid; grid-template-columns: fit-content(45%) minmax(2.5rem, 1fr) auto; gap: 0.125rem 0; align-items: center; max-inline-size: 32rem; }
.panel-bar { display: contents; }
.panel-bar.chosen { font-weight: 700; }
.panel-bar > span { grid-column: 1; padding-inline-end: 0.375rem; }
.panel-bar > div { position: relative; grid-column: 2; block-size: 0.75rem; background: #eef0f3; print-color-adjust: exact; }
.panel-bar > div:not(:last-child) { margin-inline-end: 0.25rem; }
.panel-bar > bdi { grid-column: 3; font-variant-numeric: tabular-nums; text-align: end; }
.tile .panel-bar > div:first-child + bdi { min-inline-size: 6ch; text-align: start; }
.tile:not(.wordy):has(> .tile-caption) > p:last-child { text-align: center; }
.panel-bar :is(i, b) { position: absolute; inset-block: 0; }
.panel-bar b { inset-block: -2px; inline-size: 1px; background: #1b2430; }
`;
