import type { ReactNode } from "react";
import "./drafts.css";

export function ChangeList({ changes }: { changes: string[] }): ReactNode {
  return (
    <ul className="change-list small">
      {[...new Set(changes)].map((change) => (
        <li key={change}>{change}</li>
      ))}
    </ul>
  );
}
