import { isUtf8 } from "node:buffer";
import { readFileSync } from "node:fs";
import { parse } from "csv-parse/sync";
import fc from "fast-check";
import { expect, test } from "vitest";
import { inspectFile } from "#lib/core/exchange/import/inspect-file.ts";
import { readResponses } from "#lib/core/exchange/import/read-responses.ts";
import { cellKeeper } from "#lib/core/tables/pack-cells.ts";
import { readTable } from "#lib/core/tables/read-table.ts";
import { splitRows } from "#lib/core/tables/split-rows.ts";
import { isAllUtf8 } from "#lib/core/tables/text-pieces.ts";

const sizes = fc.array(fc.integer({ min: 1, max: 9 }), { minLength: 1, maxLength: 7 });

/** Never gives more than the next of `lengths`. */
function trickle(bytes, lengths) {
  let turn = 0;
  const read = (start, length) =>
    bytes.subarray(start, start + Math.min(length, lengths[turn++ % lengths.length]));
  return { size: bytes.length, read };
}

function* cut(text, lengths) {
  for (let at = 0, turn = 0; at < text.length; turn++) {
    const start = at;
    at += lengths[turn % lengths.length];
    yield text.slice(start, at);
  }
}

function outcome(work) {
  try {
    return work();
  } catch (error) {
    if (error.name !== "UserError" && !error.message.startsWith("row ")) throw error;
    return error.message;
  }
}

const textOf = (...parts) =>
  fc.array(fc.constantFrom(...parts), { maxLength: 6 }).map((some) => some.join(""));
const plain = textOf("a", "é", "語", "😀", " ", "\t", "\u00a0b", "1", ";");
const inQuotes = textOf("a", '""', ",", "\n", "\r", "\r\n", " ", "😀").map((text) => `"${text}"`);
const cell = fc.oneof(
  { weight: 30, arbitrary: plain },
  { weight: 20, arbitrary: inQuotes },
  { weight: 1, arbitrary: fc.constantFrom(' "a" ', '"a', 'a"b', '"a"b', '"a" b', '"a" "b"') },
);
const line = fc
  .tuple(fc.array(cell, { maxLength: 4 }), fc.constantFrom("\n", "\r\n", "\r", "\n\n", ","))
  .map(([cells, end]) => cells.join(",") + end);
const csv = fc.tuple(fc.array(line, { maxLength: 8 }), cell).map(([lines, last]) => lines.join("") + last);

test("however the text is cut, rows, their numbers and the place of a stray quote are csv-parse's", () => {
  const isFilled = ({ cells }) => cells.join("").trim() !== "" || cells.length > 1;
  const reference = (text, dialect) => {
    try {
      return parse(text, {
        ...dialect,
        relax_column_count: true,
        skip_empty_lines: true,
        record_delimiter: ["\r\n", "\n", "\r"],
        on_record: (cells, { records, empty_lines }) => ({ number: records + empty_lines, cells }),
      }).filter(isFilled);
    } catch ({ records, empty_lines, index }) {
      return `row ${records + empty_lines + 1}, column ${index + 1}`;
    }
  };
  const fail = (row, column) => new Error(`row ${row}, column ${column}`);
  const kinds = new Set();
  fc.assert(
    fc.property(csv, fc.boolean(), sizes, (text, trim, lengths) => {
      const dialect = { delimiter: ",", trim };
      const expected = reference(text, dialect);
      kinds.add(typeof expected);
      for (const pieces of [[text], cut(text, lengths)])
        expect(outcome(() => [...splitRows(pieces, dialect, fail)].filter(isFilled))).toEqual(expected);
    }),
    { numRuns: 1500 },
  );
  expect([...kinds].sort()).toEqual(["object", "string"]);
});

const ENCODINGS = [
  (text) => Buffer.from(text),
  (text) => Buffer.from(`\ufeff${text}`),
  (text) => Buffer.from(`\ufeff${text}`, "utf16le"),
  (text) => Buffer.from(text, "latin1"),
  (text) => Buffer.from(`${text}語`).subarray(0, -1),
];

test("however the bytes arrive, in any encoding, the table or the refusal is that of the whole file", () => {
  fc.assert(
    fc.property(csv, fc.constantFrom(...ENCODINGS), sizes, (text, encode, lengths) => {
      const bytes = encode(`a,b,c,d,e,f\n${text}`);
      expect(outcome(() => readTable(trickle(bytes, lengths)))).toEqual(outcome(() => readTable(bytes)));
    }),
    { numRuns: 300 },
  );
});

test("UTF-8 is told from other bytes wherever they are cut", () => {
  const part = fc.constantFrom(
    [65],
    [0xc3, 0xa9],
    [0xe8, 0xaa, 0x9e],
    [0xf0, 0x9f, 0x98, 0x80],
    [0x80],
    [0xf0],
  );
  fc.assert(
    fc.property(fc.array(part, { maxLength: 6 }), sizes, (parts, lengths) => {
      const bytes = Buffer.from(parts.flat());
      expect(isAllUtf8(trickle(bytes, lengths))).toBe(isUtf8(bytes));
    }),
    { numRuns: 500 },
  );
});

test("a form's export gives the same responses in pieces", () => {
  const [file, key] = ["csv", "key.csv"].map((end) =>
    readFileSync(`tests/fixtures/forms/google-forms.${end}`),
  );
  const whole = readResponses({ file, key });
  fc.assert(
    fc.property(sizes, (lengths) => {
      expect(readResponses({ file: trickle(file, lengths), key: trickle(key, lengths) })).toEqual(whole);
    }),
    { numRuns: 3 },
  );
});

test("packed cells read as the array that they were", () => {
  const cells = fc.array(textOf("a", "語", ",", "a long cell's text"), {
    minLength: 12,
    maxLength: 100,
    size: "max",
  });
  fc.assert(
    fc.property(cells, fc.boolean(), (some, hasNul) => {
      const row = hasNul ? [...some, "a\0b"] : some;
      const kept = cellKeeper(0)(row);
      expect(Array.isArray(kept)).toBe(hasNul);
      expect([[...kept], kept.map(String), kept.join(), kept[-1], kept[row.length]]).toEqual([
        row,
        row,
        row.join(),
        undefined,
        undefined,
      ]);
    }),
  );
});

test("a fault in the file's form is told before one in an earlier row", () => {
  const header = "participant,condition,item,measure,expected,answer\n";
  const many = "p,c,,m,,1\n".repeat(100);
  const [noId, tooWide, stray] = [",c,i,m,,1\n", "p,c,i,m,,1,extra\n", 'p,c,i,m,,1"\n'];
  const read = (...parts) => outcome(() => readResponses({ file: parts.join(many) }));
  expect(read(header, noId, "")).toContain("row 102, column 1 (“participant”): the participant is missing");
  expect(read(header, noId, "1.2E+15,c,,m,,1\n".repeat(2))).toContain(
    "row 204, column 1 (“participant”): the id",
  );
  expect(read(header, noId, tooWide)).toContain("row 203, column 7: the header has only 6 columns");
  expect(read(header, noId, tooWide, stray)).toContain("row 304, column 6: a quotation mark");
  expect(read("a,b,c,d,e,f\n", stray)).toContain("row 102, column 6: a quotation mark");
  expect(() => inspectFile([`${header.trim()},type,type\n`, stray].join(many))).toThrow("a quotation mark");
});
