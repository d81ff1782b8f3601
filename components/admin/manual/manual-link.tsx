"use client";

import { usePathname } from "next/navigation";
import type { ReactNode } from "react";
import type { Path } from "#lib/core/common/problem.ts";
import { KEY_TOPICS, PAGE_TOPICS } from "./topics.ts";

/** It opens beside the page, so that what is being typed there stays. */
function ManualLink({ topic, children }: { topic?: string; children: ReactNode }): ReactNode {
  if (!topic) return null;
  return (
    <a className="manual-link small" href={`/manual/${topic}`} target="manual">
      {children}
    </a>
  );
}

export function PageHelp(): ReactNode {
  const address = `${usePathname()}/`.replace(/^\/admin\/studies\/[^/]+/, "/admin/studies/*");
  const [nearest] = Object.keys(PAGE_TOPICS)
    .filter((start) => address.startsWith(`/admin${start}`))
    .sort((a, b) => b.length - a.length);
  return <ManualLink topic={PAGE_TOPICS[nearest]}>Help</ManualLink>;
}

/** For a part of the editor that has fields for `paths`. */
export function PartHelp({ paths }: { paths: Path[] }): ReactNode {
  const topics = paths.map((path) => path.map((key) => KEY_TOPICS[String(key)]).findLast(Boolean));
  return <ManualLink topic={topics.find(Boolean)}>Help</ManualLink>;
}
