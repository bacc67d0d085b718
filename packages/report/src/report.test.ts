import { createRequire } from "node:module";
import { expect, test } from "vitest";
import { formatReport, joinWords, reviewItems, reviewPage, toCsv, toFhir, toHtml, treeOf } from "./index.js";
import { report, words } from "./report.fixture.js";

const { Fhir } = createRequire(import.meta.url)("fhir");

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

test("a date is taken exactly where FHIR would take it", () => {
  for (const date of ["2026", "2026-03", "2024-02-29", "2026-03-14T23:59:60.5+14:00"])
    expect(toFhir(report, { date }).date).toBe(date);
  const times = ["24:00:00Z", "09:30Z", "09:30:00", "09:30:00+14:30", "09:30:00-23:00"].map(
    (time) => `2026-03-14T${time}`,
  );
  for (const date of ["2026-02-30", "0000-01-01", "2026-13", "2026-03-00", "14/03/2026", "", ...times])
    expect(() => toFhir(report, { date }), date).toThrow(/real one/);
});

test.each([
  ["Smith/Jones", "display"],
  ["Ward/7", "display"],
  ["Patient/1/_history/2", "reference"],
  ["Group/a-1.2", "reference"],
  ["urn:uuid:1", "reference"],
])("the subject %s is a %s", (subject, key) => {
  expect(toFhir(report, { subject }).subject).toEqual({ [key]: subject });
});

function withHeadings(...headings) {
  const own = headings.flatMap((heading) => [{ ...words[1], text: heading, written: `${heading}:` }, words[0]]);
  return { words: own, tree: treeOf(own) };
}

test.each([
  [{ title: "Discharge Letter" }, ["Impression"], "18842-5 51848-0"],
  [{ title: "Op note" }, ["Technique", "Findings"], "11504-8 29554-3 59776-5"],
  [{ title: "CT chest" }, ["Technique", "Findings", "Impression"], "18748-4 55111-9 59776-5 19005-8"],
  [{ title: "Discharge summary", noteType: "letter" }, [], "51852-2"],
  [{}, ["OPERATIVE REPORT"], "11504-8 "],
  [{}, ["Discharge medications", "Impression"], "34109-9 10183-2 51848-0"],
  [{}, ["Findings", "Impression"], "34109-9 59776-5 19005-8"],
])("with %j, a note with the headings %j has the codes %s", (options, headings, codes) => {
  const { type, section = [] } = toFhir(withHeadings(...headings), options);
  expect([type, ...section.map(({ code }) => code)].map((code) => code?.coding[0].code).join(" ")).toBe(codes);
});

test("a table keeps the sign for possible", async () => {
  const possible = [{ ...words[0], text: "effusion", written: "(?effusion)." }];
  expect(toCsv(possible)).toContain('"?effusion",PERIOD');
  expect((await formatReport([possible], "tsv").next()).value).toMatch(/^\?effusion\t/);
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
