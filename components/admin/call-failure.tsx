import type { ReactNode } from "react";
import { UNREACHED, useConnection } from "./connection.ts";

/** Why a call failed. It stops blaming the connection once any other call gets through. */
export function CallFailure({ children }: { children: string }): ReactNode {
  const { isLost } = useConnection();
  return isLost
    ? children
    : children.replace(UNREACHED, "That did not go through, but the connection is back. Try again.");
}
