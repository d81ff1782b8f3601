import type { Role } from "#lib/server/accounts/roles.ts";

export const SITE_TABS = [
  { href: "/admin", label: "Studies" },
  { href: "/admin/explorer", label: "Explorer" },
  { href: "/admin/power", label: "Sample size" },
  { href: "/admin/analyze", label: "Analyse a file" },
  { href: "/manual", label: "Manual" },
];

/** `least` only hides a tab; the page's own guard keeps people out. */
export const STUDY_TABS: { path: string; label: string; least: Role }[] = [
  { path: "", label: "Results", least: "viewer" },
  { path: "/participants", label: "Participants", least: "viewer" },
  { path: "/coding", label: "Coding", least: "editor" },
  { path: "/stimuli", label: "Stimuli", least: "viewer" },
  { path: "/design", label: "Design", least: "editor" },
  { path: "/recruit", label: "Recruit", least: "editor" },
  { path: "/export", label: "Export", least: "viewer" },
  { path: "/team", label: "Team", least: "viewer" },
  { path: "/activity", label: "Activity", least: "viewer" },
];
