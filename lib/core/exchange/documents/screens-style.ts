import { PANELS_STYLE } from "../../stimuli/panels/panels-style.ts";

export const SCREENS_STYLE: string = `${PANELS_STYLE}
body { max-width: 52rem; margin: 0 auto; padding: 2rem 1rem 4rem; background: #fff; color: #1b2430;
  font: 1rem/1.45 system-ui, sans-serif; overflow-wrap: anywhere; }
h1 { margin: 0; font-size: 1.75rem; line-height: 1.2; }
main > section > h2 { margin: 2.25rem 0 0.5rem; padding-bottom: 0.25rem; border-bottom: 1.5px solid; font-size: 1.25rem; }
p, ul, ol { margin-block: 0.5rem; }
.note { color: #48566a; font-size: 0.85rem; font-style: italic; font-weight: 400; }
.warning { padding: 0.7rem 1rem; border-left: 3px solid #774d00; background: #fdf3d9; }
article { margin: 0.9rem 0; border: 1px solid #aab3bf; border-radius: 6px; }
article > .note { margin: 0; padding: 0.35rem 0.9rem; border-bottom: 1px solid #dce1e7; border-radius: 6px 6px 0 0; background: #f3f5f8; }
.page { padding: 0.3rem 0.9rem 0.5rem; }
.page :is(h2, h3, h4) { margin: 0.5rem 0; font-size: 1.05rem; }
.stimuli, .frames { display: flex; flex-wrap: wrap; gap: 0.5rem 1rem; align-items: flex-start; }
figure { flex: 1 1 15rem; min-width: 0; margin: 0.4rem 0; }
figure:has(.frames, .panel + .panel, .tile + .tile) { flex-basis: 100%; }
.legend figure { display: flex; flex: none; flex-direction: row-reverse; gap: 0.4rem; align-items: center; max-width: 100%; margin: 0; }
.legend figcaption { font-weight: 400; }
figcaption, .prompt { font-weight: 600; }
img { max-width: 100%; max-height: 46rem; object-fit: contain; }
.frames img, li img { max-width: 9rem; }
li img { display: block; }
table { border-collapse: collapse; font-size: 0.9rem; overflow-wrap: break-word; }
th, td { padding: 0.15rem 0.6rem; border: 1px solid #dce1e7; text-align: start; }
pre { white-space: pre-wrap; }
.options { display: flex; flex-wrap: wrap; gap: 0.2rem 1.4rem; padding: 0; list-style: none; }
.video, .box, .button { padding: 0.4rem 0.7rem; border: 1px solid #aab3bf; border-radius: 4px; }
.button { display: inline-block; margin-block: 0.15rem; margin-inline-end: 0.5rem; }
.feedback { margin-top: 0.5rem; border-top: 1px dashed #aab3bf; }
.key { color: #14602e; font-weight: 600; }
@page { margin: 16mm; @bottom-center { content: counter(page); font: 9pt system-ui, sans-serif; } }
@media print {
  html { font-size: 9.5pt; }
  body { max-width: none; padding: 0; }
  h2, h3, h2 + .note, article > .note { break-after: avoid; }
  article, figure, .question, .note { break-inside: avoid; }
}
`;
