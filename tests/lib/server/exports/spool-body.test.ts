import { randomBytes } from "node:crypto";
import { fstatSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { answerUpload } from "#lib/server/exports/answer-upload.ts";
import { spoolBody } from "#lib/server/exports/spool-body.ts";
import { readUploaded } from "#lib/server/host/uploaded-file.ts";

const requestOf = (pieces, query = "") =>
  new Request(`http://localhost/${query}`, {
    method: "POST",
    body: ReadableStream.from(pieces),
    duplex: "half",
  });

test("wherever a body is cut, its head and its file are whole, in memory or on disk", async () => {
  const bytes = randomBytes(8_000_100);
  const places = new Set();
  await fc.assert(
    fc.asyncProperty(fc.array(fc.nat(300), { maxLength: 4 }), fc.nat(200), async (cuts, headBytes) => {
      const ends = [0, ...cuts.sort((a, b) => a - b), bytes.length - 50, bytes.length];
      const pieces = ends.slice(1).map((end, index) => bytes.subarray(ends[index], end));
      await spoolBody(requestOf(pieces), headBytes, async ({ head, file }) => {
        const read = readUploaded(file);
        places.add("descriptor" in file);
        expect(head).toEqual(bytes.subarray(0, headBytes));
        expect(bytes.subarray(headBytes).equals("size" in read ? read.read(0, read.size) : read)).toBe(true);
      });
    }),
    { numRuns: 10 },
  );
  expect(places.size).toBe(2);
});

test("a file on disk has no name, and is closed even if the work fails", async () => {
  let descriptor = -1;
  const work = spoolBody(requestOf([Buffer.alloc(9e6)]), 0, async ({ file }) => {
    ({ descriptor } = file);
    throw new Error(`${fstatSync(descriptor).nlink} names`);
  });
  await expect(work).rejects.toThrow("0 names");
  expect(() => fstatSync(descriptor)).toThrow("EBADF");
});

test("a large upload is read with the key before it", { tags: "slow" }, async () => {
  const key = Buffer.from("column,condition,measure,expected\nq,,score,yes\n");
  const rows = Array.from({ length: 90 }, (_, row) => `${row % 3 ? "yes" : "no"},${row}${"x".repeat(1e5)}\n`);
  const request = requestOf([key, Buffer.from(`q,notes\n${rows.join("")}`)], `?keyBytes=${key.length}`);
  const { analysis } = await (await answerUpload(request, "analyze")).json();
  expect(analysis.flow.analysed).toBe(90);
  expect(analysis.measures[0].conditions[0].mean).toBeCloseTo(2 / 3);
});
