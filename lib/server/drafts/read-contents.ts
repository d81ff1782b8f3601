import { UserError } from "#explainers/user-error.ts";
import { TEXT_TYPE, textKindOf } from "#lib/core/stimuli/media/text-file.ts";
import type { FileContent } from "#lib/core/study/editing/file-contents.ts";
import { readQuestionnaire } from "#lib/core/study/file/read-questionnaire.ts";
import { readTable } from "#lib/core/tables/read-table.ts";
import { findInUploads, listUploads } from "../assets/uploads.ts";

const MOST_COLUMNS = 200;
const MOST_LEVELS = 50;
const LONGEST_LEVEL = 60;

function readContent(name: string, text: string): FileContent {
  if (textKindOf(name) !== "table")
    return { name, questions: readQuestionnaire(text).questionnaire?.questions };
  const { header, rows } = readTable(text, { name });
  const columns = header.slice(0, MOST_COLUMNS).map((title, place) => {
    const values = [...new Set(rows.map(({ cells }) => cells[place].trim()))].filter(Boolean);
    const areLevels = values.length <= MOST_LEVELS && values.every(({ length }) => length <= LONGEST_LEVEL);
    return { title, values: areLevels ? values : undefined };
  });
  return { name, rows: rows.length, columns: columns.filter(({ title }) => /^[^{}\n]+$/.test(title)) };
}

/** Of each uploaded table and questionnaire. One that cannot be read has only its name: the check says why. */
export async function readContents({ studyId }: { studyId: string }): Promise<FileContent[]> {
  const find = findInUploads(studyId);
  const contents: FileContent[] = [];
  for (const { name, mediaType } of await listUploads(studyId)) {
    if (mediaType !== TEXT_TYPE) continue;
    try {
      contents.push(readContent(name, (await find(name)).text ?? ""));
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      contents.push({ name });
    }
  }
  return contents;
}
