import type { Import } from "./read-imports.ts";

/** The other folders that each may import. */
const MAY_IMPORT: Record<string, string[]> = {
  explainers: [],
  "lib/core": ["explainers"],
  "lib/server": ["explainers", "lib/core"],
  lib: ["explainers", "lib/core", "lib/server"],
  components: ["explainers", "lib"],
  app: ["explainers", "lib", "components"],
  scripts: ["explainers", "lib"],
  bin: ["scripts", "dist"],
};

export const SOURCE_FOLDERS = Object.keys(MAY_IMPORT).filter((folder) => !folder.includes("/"));

const REACT = /^(react|react-dom|recharts)(\/|$)/;
const STATEFUL =
  /^(node:)?(fs|net|tls|dgram|dns|https?|http2|child_process|cluster|sqlite|next|@prisma|pg|better-sqlite3|better-auth|undici|pino|piscina)(\/|$)/;

const BARRED_PACKAGES: Record<string, RegExp[]> = {
  explainers: [REACT, STATEFUL],
  "lib/core": [REACT, STATEFUL],
  lib: [REACT],
};

const isIn = (path: string, folder: string): boolean => path.startsWith(`${folder}/`);

/** A sentence for each import that breaks a rule, and for each circle. */
export function findFaults(imports: Import[]): string[] {
  return [...imports.flatMap(judge), ...findCircles(imports.filter(({ isPackage }) => !isPackage))];
}

function judge({ from, to, isPackage }: Import): string[] {
  const rulesIn = <Rule>(rules: Record<string, Rule>): [string, Rule] | undefined =>
    Object.entries(rules).find(([folder]) => isIn(from, folder));
  if (isPackage) {
    const [folder, barred = []] = rulesIn(BARRED_PACKAGES) ?? [];
    return barred.some((names) => names.test(to))
      ? [`${from} imports ${to}, which ${folder} must do without.`]
      : [];
  }
  const [folder = "", others = []] = rulesIn(MAY_IMPORT) ?? [];
  if (to === "package.json" || [folder, ...others].some((allowed) => isIn(to, allowed))) return [];
  return [`${from} imports ${to}, but ${folder} may import only ${["itself", ...others].join(", ")}.`];
}

/** An import joins the two entries of the deepest folder that holds both its ends, so this finds circles at any depth. */
function findCircles(imports: Import[]): string[] {
  const links = new Map<string, Map<string, Import>>();
  for (const each of imports) {
    const [from, to] = [each.from.split("/"), each.to.split("/")];
    const depth = from.findIndex((part, index) => part !== to[index]);
    if (depth < 0) continue;
    const [start, end] = [from, to].map((parts) => parts.slice(0, depth + 1).join("/"));
    links.set(start, (links.get(start) ?? new Map<string, Import>()).set(end, each));
  }
  const circles: string[] = [];
  const done = new Set<string>();
  const follow = (entry: string, trail: string[]): void => {
    if (trail.includes(entry)) {
      const circle = [...trail.slice(trail.indexOf(entry)), entry];
      const steps = circle.slice(1).flatMap((end, index) => links.get(circle[index])?.get(end) ?? []);
      circles.push(
        [`A circle: ${circle.join(" → ")}`, ...steps.map(({ from, to }) => `  ${from} imports ${to}`)].join(
          "\n",
        ),
      );
    } else if (!done.has(entry)) {
      for (const next of links.get(entry)?.keys() ?? []) follow(next, [...trail, entry]);
      done.add(entry);
    }
  };
  for (const entry of links.keys()) follow(entry, []);
  return circles;
}
