import { isPartOfNetwork } from "#lib/core/stimuli/media/agent-file.ts";
import { uploadLimitOf } from "#lib/core/stimuli/media/upload-limit.ts";
import type { CallError } from "../call-admin.ts";
import type { ClashAnswer, Uploads } from "./use-uploads.ts";

/** `names` are all that were stored. */
export type Sent = Record<"names" | "replaced" | "refusals", string[]>;

type Sending = {
  uploads: Pick<Uploads, "put" | "ask">;
  nameOf(file: File): string;
  /** The researcher has already said so. */
  replaces?: boolean;
  onProgress(words: string): void;
};

/** One by one, so that a bad file costs no other. The server says which names are taken, since others upload too. */
export async function sendFiles(
  files: File[],
  { uploads, nameOf, replaces, onProgress }: Sending,
): Promise<Sent> {
  const sent: Sent = { names: [], replaced: [], refusals: [] };
  let forAll: ClashAnswer["choice"] | undefined;

  async function send(file: File, hasMore: boolean): Promise<void> {
    const name = nameOf(file);
    const limit = uploadLimitOf(name);
    if (file.size > limit) throw new Error(`${file.name} is over the limit of ${limit / 1e6} MB.`);
    let choice: ClashAnswer["choice"] = "replace";
    if (!replaces) {
      try {
        sent.names.push(await uploads.put(file, name, "refuse"));
        return;
      } catch (error) {
        if ((error as CallError).status !== 409) throw error;
      }
      const standing = forAll === "keep-both" && isPartOfNetwork(name) ? undefined : forAll;
      const answer = standing ? { choice: standing, isForAll: true } : await uploads.ask({ name, hasMore });
      choice = answer.choice;
      if (answer.isForAll) forAll = choice;
    }
    if (choice === "skip") return;
    const stored = await uploads.put(file, name, choice);
    sent.names.push(stored);
    if (choice === "replace") sent.replaced.push(stored);
  }

  for (const [index, file] of files.entries()) {
    onProgress(`Uploading ${index + 1} of ${files.length}…`);
    await send(file, index + 1 < files.length).catch(({ message }: Error) =>
      sent.refusals.push(message.includes(file.name) ? message : `${file.name}: ${message}`),
    );
  }
  return sent;
}
