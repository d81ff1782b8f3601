import { layKernel, productKernel } from "../../math/shared-product.ts";
import type { Kernel } from "../../math/team.ts";
import { pathsKernel } from "./all-paths.ts";
import { descendKernel, settleKernel } from "./meta-states.ts";

/** All that a team's threads can do. It imports no game, so that they start quickly. */
export const KERNELS: Kernel[] = [pathsKernel, layKernel, productKernel, settleKernel, descendKernel];
