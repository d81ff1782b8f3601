import { joined } from "#lib/core/common/collections.ts";
import { type Exported, type Identify, type Layout, toLine } from "#lib/core/exchange/export/columns.ts";
import { eventsLayout } from "#lib/core/exchange/export/events-layout.ts";
import type { Shape } from "#lib/core/exchange/export/formats.ts";
import { longLayout } from "#lib/core/exchange/export/long-layout.ts";
import { wideLayout } from "#lib/core/exchange/export/wide-layout.ts";
import type { ParticipantRecord } from "#lib/core/records/participant-record.ts";
import { fileStem } from "#lib/core/records/scope.ts";
import type { Selection } from "#lib/core/records/selection.ts";
import { readEvents } from "../results/read-events.ts";
import { streamParticipants } from "../results/read-participants.ts";
import { readRecruitment } from "../results/read-recruitment.ts";

export type CsvOptions = {
  shape: Shape;
  /** Excel needs a byte order mark to read UTF-8; many other tools take it for part of the first name. */
  bom?: boolean;
  /** Adds recruiter ids, completion codes and link parameters. */
  identify?: Identify;
};

export type CsvExport = {
  fileName: string;
  /** For a codebook. */
  columns: Layout["columns"];
  /** For the log of who exported what. */
  summary: string;
  /** The text, a batch of participants at a time. It is read from the database only as it is asked for. */
  chunks: AsyncGenerator<string>;
};

const LAYOUTS = { long: longLayout, wide: wideLayout, events: eventsLayout };

/** What `write` makes of each participant, a batch at a time. */
async function* writeBatches<T>(
  participants: AsyncIterable<ParticipantRecord[]>,
  { shape, identify }: CsvOptions,
  write: (participant: Exported) => T[],
): AsyncGenerator<T[]> {
  for await (const batch of participants) {
    const recruiters = identify ? await readRecruitment(batch.map(({ id }) => id)) : undefined;
    const logs = shape === "events" ? await readEvents(batch.map(({ id }) => id)) : undefined;
    yield joined(
      batch.map((participant) =>
        write(
          recruiters || logs
            ? { ...participant, recruiter: recruiters?.get(participant.id), logs: logs?.get(participant.id) }
            : participant,
        ),
      ),
    );
  }
}

/** The cells of any format, a batch of participants at a time. */
export function exportRows(
  selection: Selection,
  options: CsvOptions,
): { columns: Layout["columns"]; batches: AsyncGenerator<string[][]> } {
  const { columns, rowsOf } = LAYOUTS[options.shape](selection, options.identify ?? false);
  return { columns, batches: writeBatches(streamParticipants(selection), options, rowsOf) };
}

export function exportCsv(
  selection: Selection,
  { shape, bom = false, identify = false }: CsvOptions,
  participants: AsyncIterable<ParticipantRecord[]> = streamParticipants(selection),
): CsvExport {
  const {
    columns,
    rowsOf,
    linesOf = (each) => rowsOf(each).map(toLine),
  } = LAYOUTS[shape](selection, identify);
  async function* write(): AsyncGenerator<string> {
    yield `${bom ? "\ufeff" : ""}${toLine(columns.map(({ name }) => name))}\r\n`;
    for await (const lines of writeBatches(participants, { shape, identify }, linesOf))
      yield [...lines, ""].join("\r\n");
  }
  const fileName = `${fileStem(selection)}-${shape}${identify ? "-identified" : ""}.csv`;
  return {
    fileName,
    columns,
    summary: `${fileName}${identify ? ", with recruiter ids" : ""}`,
    chunks: write(),
  };
}
