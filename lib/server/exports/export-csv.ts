import { joined } from "#lib/core/common/collections.ts";
import type { Identify, Layout } from "#lib/core/exchange/export/columns.ts";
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

const NEEDS_QUOTES = /[",\r\n]/;

/** RFC 4180, for records of `width` cells. csv-stringify's work for each cell was most of an export's time. */
function recordWriter(width: number): (cells: string[]) => string {
  // One look at a whole line tells that none of its cells needs quotes.
  const plain = new RegExp(`^[^",\\r\\n]*(?:,[^",\\r\\n]*){${width - 1}}$`);
  const quoted = (cell: string): string =>
    NEEDS_QUOTES.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell;
  return (cells) => {
    const line = cells.join(",");
    return `${plain.test(line) ? line : cells.map(quoted).join(",")}\r\n`;
  };
}

/** The cells of any format, a batch of participants at a time. */
export function exportRows(
  selection: Selection,
  { shape, identify = false }: CsvOptions,
  participants: AsyncIterable<ParticipantRecord[]> = streamParticipants(selection),
): { columns: Layout["columns"]; batches: AsyncGenerator<string[][]> } {
  const { columns, rowsOf } = { long: longLayout, wide: wideLayout, events: eventsLayout }[shape](
    selection,
    identify,
  );
  async function* read(): AsyncGenerator<string[][]> {
    for await (const batch of participants) {
      const recruiters = identify ? await readRecruitment(batch.map(({ id }) => id)) : undefined;
      const logs = shape === "events" ? await readEvents(batch.map(({ id }) => id)) : undefined;
      yield joined(
        batch.map((participant) =>
          rowsOf(
            recruiters || logs
              ? {
                  ...participant,
                  recruiter: recruiters?.get(participant.id),
                  logs: logs?.get(participant.id),
                }
              : participant,
          ),
        ),
      );
    }
  }
  return { columns, batches: read() };
}

export function exportCsv(
  selection: Selection,
  { shape, bom = false, identify = false }: CsvOptions,
  participants?: AsyncIterable<ParticipantRecord[]>,
): CsvExport {
  const { columns, batches } = exportRows(selection, { shape, identify }, participants);
  const recordOf = recordWriter(columns.length);
  async function* write(): AsyncGenerator<string> {
    yield (bom ? "\ufeff" : "") + recordOf(columns.map(({ name }) => name));
    for await (const rows of batches) yield rows.map(recordOf).join("");
  }
  const fileName = `${fileStem(selection)}-${shape}${identify ? "-identified" : ""}.csv`;
  return {
    fileName,
    columns,
    summary: `${fileName}${identify ? ", with recruiter ids" : ""}`,
    chunks: write(),
  };
}
