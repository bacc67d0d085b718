import { createRequire } from "node:module";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { expect, test } from "vitest";
import { toDocx } from "./docx.js";
import { formatReport, joinWords, reviewItems, reviewPage, toCsv, toFhir, toHtml, treeOf } from "./index.js";

const { Fhir } = createRequire(import.meta.url)("fhir");

const HEADING = { mark: "COLON", heading: true };
const words = [
  ["Seen.", { break: "PARAGRAPH" }],
  ["PLAN:", { ...HEADING, break: "LINE" }],
  ["Diet:", { ...HEADING, subheading: true, break: "LINE" }],
  ["3.", { role: "item", continues: true }],
  ["<b>&\x01.", { break: "LINE", review: "doubt", severity: "low", probability: 0.4 }],
  ["4.", { role: "item", continues: true }],
  ["=Rest.", { break: "PARAGRAPH", review: "number", severity: "high", alternative: { text: "<i>", edits: [] } }],
  ["ODDS:", HEADING],
].map(([written, own], i) => ({
  written,
  text: written.slice(0, -1),
  after: { LINE: "\n", PARAGRAPH: "\n\n" }[own.break] ?? " ",
  start: i,
  end: i + 1,
  mark: "PERIOD",
  break: "NONE",
  probability: 1,
  ...own,
}));
const report = { words, tree: treeOf(words) };
const part = (bytes, name) => strFromU8(unzipSync(bytes)[`word/${name}.xml`]);

test("JSON holds the same tree however the words come", async () => {
  let json = "";
  for await (const piece of formatReport(
    words.map((word) => [word]),
    "json",
    { review: true },
  ))
    json += piece;
  const { tree, sections, sentences, text, review } = JSON.parse(json);
  expect(tree).toEqual(report.tree);
  expect([sections.map(({ heading }) => heading), review.length]).toEqual([["", "PLAN", "Diet", "ODDS"], 2]);
  expect(text.slice(sentences[4].textStart, sentences[4].textEnd)).toBe("4. =Rest.");
});

test("in HTML, a review page and a spreadsheet, text stays text", () => {
  expect(toHtml(report)).toContain('<h3>Diet:</h3>\n<ol start="3"><li>&lt;b&gt;&amp;\ufffd.</li><li>=Rest.</li></ol>');
  expect(reviewPage([{ name: "<a>", items: reviewItems(words) }])).toMatch(/^(?!.*<[ai]>).*High risk\.<.*uncertain/s);
  expect(toCsv(words)).toContain('"\'=Rest",PERIOD');
});

test.each([{}, { subject: "Patient/1", author: "Dr Vale", date: "2026-03-14" }])(
  "FHIR with %j passes a validator",
  (options) => {
    const composition = toFhir(report, options);
    const errorsOf = (resource) =>
      new Fhir()
        .validate(resource, { errorOnUnexpected: true })
        .messages.filter(({ severity }) => severity === "error");
    // This validator does not know that an extension may stand for a required value.
    expect(errorsOf({ ...composition, date: options.date ?? "2026" })).toEqual([]);
    expect(errorsOf({ ...composition, status: undefined })).not.toEqual([]);
    expect(composition).toMatchObject({
      status: "preliminary",
      section: [
        {},
        { title: "PLAN", code: { coding: [{ code: "18776-5" }] }, section: [{ title: "Diet" }] },
        { title: "ODDS" },
      ],
    });
    expect([composition.section[2].code, composition.date]).toEqual([undefined, options.date]);
  },
);

test("a date that does not exist is refused", () => {
  expect(() => toFhir(report, { date: "2026-02-30" })).toThrow(/real one/);
});

test("Word gets its own headings and numbers, and a comment for each item", async () => {
  const bytes = await toDocx(report, { review: true });
  expect(part(bytes, "document")).toMatch(
    /"Heading1".*PLAN.*"Heading2".*Diet.*<w:numPr>.*commentRangeStart.*&lt;b&gt;/s,
  );
  expect(part(bytes, "document")).not.toContain(">3.");
  expect(part(bytes, "numbering")).toContain('<w:start w:val="3"/>');
  expect(part(bytes, "comments").match(/<w:comment /g)).toHaveLength(2);
});

test("a template takes the report at its placeholder, even one that Word has cut in two", async () => {
  const letterhead = (body) =>
    zipSync({
      "[Content_Types].xml": strToU8('<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types"/>'),
      "word/document.xml": strToU8(
        `<w:document xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"><w:body><w:p><w:r><w:t>Clinic</w:t></w:r></w:p>${body}</w:body></w:document>`,
      ),
    });
  const bytes = await toDocx(report, {
    review: true,
    template: letterhead("<w:p><w:r><w:t>{{rep</w:t></w:r><w:r><w:t>ort}}</w:t></w:r></w:p>"),
  });
  const id = /<w:numId w:val="(\d+)"/.exec(part(bytes, "document"))[1];
  expect(part(bytes, "document")).toMatch(/^(?!.*\{\{).*Clinic.*PLAN/s);
  expect(part(bytes, "numbering")).toContain(`<w:num w:numId="${id}"`);
  await expect(toDocx(report, { template: letterhead("") })).rejects.toThrow(/\{\{report\}\}/);
});

test("a long report's JSON, which is set aside as it comes, holds the same text and tree", async () => {
  const batches = Array.from({ length: 1500 }, () =>
    words.map((word) => ({ ...word, after: `${word.after}µ`.repeat(9) })),
  );
  let json = "";
  for await (const piece of formatReport(batches, "json", { review: true })) json += piece;
  const { text, tree, review } = JSON.parse(json);
  expect(text).toBe(joinWords(batches.flat()));
  expect(tree).toEqual(treeOf(batches.flat()));
  expect(review).toHaveLength(3000);
});
