import Link from "next/link";
import type { ReactNode } from "react";
import { AuditFindings } from "#components/admin/audit-findings.tsx";
import { DesignWords } from "#components/admin/design-words.tsx";
import { PreviewForm } from "#components/admin/results/preview-form.tsx";
import { Unpublished } from "#components/admin/results/scope-picker.tsx";
import { ScreenCard } from "#components/admin/results/screen-card.tsx";
import { groupBy } from "#lib/core/common/group-by.ts";
import { describeDesign } from "#lib/core/flow/describe-design.ts";
import { openTab, type TabProps } from "../open-tab.ts";
import "#components/charts/charts.css";

export const metadata = { title: "Stimuli" };

export default async function StimuliPage(props: TabProps): Promise<ReactNode> {
  const { samples, selection } = await openTab(props);
  if (!selection) return <Unpublished />;
  const { number, definition, design, screens, audit } = selection.versions[selection.versions.length - 1];
  const steps = groupBy(
    screens.filter(({ stimuli }) => stimuli.length > 0),
    ({ step }) => step,
  );
  return (
    <div className="stack loose">
      {samples.length > 1 && (
        <nav className="row" aria-label="Version">
          {samples.map(({ version }) => (
            <Link
              key={version}
              href={`?version=${version}`}
              prefetch={false}
              className={`button small${version === number ? " primary" : ""}`}
              aria-current={version === number}
            >
              Version {version}
            </Link>
          ))}
        </nav>
      )}
      <section className="card stack">
        <h2>The design</h2>
        <DesignWords described={describeDesign(selection.versions[selection.versions.length - 1])} />
      </section>
      <section className="card stack">
        <h2>Shortcuts</h2>
        <AuditFindings audit={audit} />
      </section>
      <section className="card stack">
        <h2>Take it as a participant</h2>
        <p className="muted">A preview opens in a new tab. It takes no place and reaches no result.</p>
        <PreviewForm number={number} definition={definition} cells={design.cells} />
      </section>
      {steps.size === 0 && <p className="muted">This version shows no pictures or videos.</p>}
      {[...steps].map(([step, own]) => (
        <section key={step} className="stack">
          <h2>Step “{step}”</h2>
          <div className="grid stimuli">
            {own.map((screen) => (
              <ScreenCard
                key={`${screen.item} ${screen.stage}`}
                screen={screen}
                condition={selection.conditionNames.get(screen.condition ?? "")}
              />
            ))}
          </div>
        </section>
      ))}
    </div>
  );
}
