import { unstable_rethrow } from "next/navigation";

/** A server action's result, or else an error fit to show. Thrown, it would replace the page and all that was typed. */
export async function settleAction<Result>(action: Promise<Result>): Promise<Result | { error: string }> {
  try {
    return await action;
  } catch (failure) {
    // A redirect travels as an error too.
    unstable_rethrow(failure);
    const { digest } = failure as { digest?: string };
    return {
      error: digest
        ? `Something went wrong on the server. Try again. Its log has the cause under ${digest}.`
        : "The server could not be reached, so this may not have gone through. Check your connection and try again.",
    };
  }
}
