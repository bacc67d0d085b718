import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { descendants, openPackage, parseXml, WORD_NAMESPACE } from "@medpunct/ooxml";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { expect, onTestFinished, test } from "vitest";
import { checkTemplate, templateFields, toDocx } from "../docx.js";
import { treeOf } from "../index.js";
import { report } from "../report.fixture.js";

const PACKAGE = "http://schemas.openxmlformats.org/package/2006";
const OFFICE = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
const TYPE = "application/vnd.openxmlformats-officedocument.wordprocessingml";
const ROOTS = { header: "hdr", footer: "ftr" };

const run = (text, properties = "") => `<w:r>${properties}<w:t xml:space="preserve">${text}</w:t></w:r>`;
const paragraph = (...texts) => `<w:p>${texts.map((text) => (text.startsWith("<") ? text : run(text))).join("")}</w:p>`;
const picture = (style) => `<w:r><w:pict><v:shape style="${style}"><v:imagedata/></v:shape></w:pict></w:r>`;

/** A template with this body, and with other parts by their types. */
function letterhead(body, parts = {}, { main = "document.xml", kind = "document" } = {}) {
  const spaces = `xmlns:w="${WORD_NAMESPACE}" xmlns:r="${OFFICE}" xmlns:v="urn:schemas-microsoft-com:vml"`;
  const part = (root, xml) => `<w:${root} ${spaces}>${xml}</w:${root}>`;
  const link = (type, target) => `<Relationship Id="${type}" Type="${OFFICE}/${type}" Target="${target}"/>`;
  const links = (all) => `<Relationships xmlns="${PACKAGE}/relationships">${all.join("")}</Relationships>`;
  const override = (name, type) => `<Override PartName="/word/${name}" ContentType="${TYPE}.${type}+xml"/>`;
  const types = Object.keys(parts);
  const margins = types
    .filter((type) => ROOTS[type])
    .map((type) => `<w:${type}Reference w:type="default" r:id="${type}"/>`);
  const files = {
    "[Content_Types].xml": `<Types xmlns="${PACKAGE}/content-types"><Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>${override(main, `${kind}.main`)}${types.map((type) => override(`${type}.xml`, type)).join("")}</Types>`,
    "_rels/.rels": links([link("officeDocument", `word/${main}`)]),
    [`word/${main}`]: part("document", `<w:body>${body}<w:sectPr>${margins.join("")}</w:sectPr></w:body>`),
    [`word/_rels/${main}.rels`]: links(types.map((type) => link(type, `${type}.xml`))),
    ...Object.fromEntries(types.map((type) => [`word/${type}.xml`, part(ROOTS[type] ?? type, parts[type])])),
  };
  return zipSync(Object.fromEntries(Object.entries(files).map(([path, xml]) => [path, strToU8(xml)])));
}

/** Writes a Word file, and checks that every part parses and every relationship leads to one. */
async function written(options, from = report) {
  const bytes = await toDocx(from, options);
  const texts = Object.fromEntries(Object.entries(unzipSync(bytes)).map(([path, part]) => [path, strFromU8(part)]));
  for (const [path, xml] of Object.entries(texts)) expect(() => parseXml(xml), path).not.toThrow();
  const file = openPackage(bytes);
  for (const { path } of [...file.relationships(""), ...file.relationships()]) expect(file.paths()).toContain(path);
  expect(Object.values(texts).join()).not.toMatch(/medpunctSlot|[\ufdd0\ufdd1]/);
  const lines = (root) => descendants(root, "p").map(({ textContent }) => textContent);
  return { bytes, file, texts, body: texts[file.main()], lines: lines(file.xml(file.main())) };
}

const REPORT = ["Seen.", "PLAN:", "Diet:", "<b>&\ufffd.", "=Rest.", "ODDS:"];

test("Word gets its own headings and numbers, and a comment for each item", async () => {
  const { body, lines, texts } = await written({ review: true });
  expect(lines).toEqual(REPORT);
  expect(body).toMatch(/"Heading1".*PLAN.*"Heading2".*Diet.*<w:numPr>.*commentRangeStart.*&lt;b&gt;/s);
  expect(texts["word/numbering.xml"]).toContain('<w:start w:val="3"/>');
  expect(texts["word/comments.xml"].match(/<w:comment /g)).toHaveLength(2);
});

test.each([
  ["cut in two", paragraph("Clinic") + paragraph("{{rep", "ort}}"), ["Clinic", ...REPORT]],
  ["typed loosely", paragraph(" {{ Report }} "), REPORT],
  ["amid text", paragraph("Re: {{report}} Signed"), ["Re: ", ...REPORT, " Signed"]],
  ["twice in a paragraph", paragraph("{{report}}{{report}}"), [...REPORT, ...REPORT]],
  [
    "in a content control",
    paragraph(`<w:sdt><w:sdtPr/><w:sdtContent>${run("{{report}}")}</w:sdtContent></w:sdt>`),
    REPORT,
  ],
  ["in a table", `<w:tbl><w:tr><w:tc>${paragraph("{{report}}")}</w:tc></w:tr></w:tbl>`, REPORT],
])("a placeholder %s takes the report", async (_, body, lines) => {
  expect((await written({ template: letterhead(body) })).lines).toEqual(lines);
});

test("a report with no words leaves a paragraph, which a table's cell must have", async () => {
  const template = letterhead(`<w:tbl><w:tr><w:tc>${paragraph("{{report}}")}</w:tc></w:tr></w:tbl>`);
  expect((await written({ template }, { words: [], tree: treeOf([]) })).lines).toEqual([""]);
});

test("each copy of the report counts its lists from the start", async () => {
  const { body } = await written({ template: letterhead(paragraph("{{report}}").repeat(2)) });
  expect(new Set(body.match(/<w:numId [^>]+>/g)).size).toBe(2);
});

test("a logo and a section break in the placeholder's paragraph stay, and only a logo on the line takes one", async () => {
  const section = '<w:pPr><w:sectPr><w:cols w:num="2"/></w:sectPr></w:pPr>';
  const inline = await written({ template: letterhead(paragraph(section, picture("width:9pt"), "{{report}}")) });
  expect(inline.lines).toEqual(["", ...REPORT]);
  expect(inline.body).toMatch(/imagedata.*Seen.*Rest.*<w:cols w:num="2"\/>.*ODDS/s);
  const floating = await written({ template: letterhead(paragraph(picture("position:absolute"), "{{report}}")) });
  expect([floating.lines, floating.body.includes("imagedata")]).toEqual([REPORT, true]);
});

test("the report takes its placeholder's typeface and layout, and the template's own headings", async () => {
  const look = '<w:rPr><w:rFonts w:ascii="Arial"/><w:highlight w:val="yellow"/></w:rPr>';
  const styles = '<w:style w:type="paragraph" w:styleId="Kop1"><w:name w:val="heading 1"/></w:style>';
  const template = letterhead(paragraph('<w:pPr><w:jc w:val="both"/></w:pPr>', run("{{report}}", look)), { styles });
  const { body } = await written({ template });
  expect(body).toMatch(/<w:spacing w:after="120"\/><w:jc w:val="both"\/>.*?"Arial"\/><\/w:rPr><w:t[^>]*>Seen/);
  expect([body.includes("highlight"), body.includes('"Kop1"')]).toEqual([false, true]);
});

test.each([false, true])("a template's own comment stays beside the report's (review: %s)", async (review) => {
  const comments = `<w:comment w:id="0" w:author="a">${paragraph("Leave {{report}} and {{this}}")}</w:comment>`;
  const { texts } = await written({ review, template: letterhead(paragraph("{{report}}"), { comments }) });
  expect(texts["word/comments.xml"]).toContain("Leave {{report}} and {{this}}");
  expect(texts["word/comments.xml"].match(/(?<=<w:comment w:id=")\d+/g)).toEqual(review ? ["0", "1", "2"] : ["0"]);
});

test("a .dotx whose main part has another name gives a document", async () => {
  const template = letterhead(
    paragraph("{{report}}"),
    { footer: paragraph("Foot") },
    { main: "d2.xml", kind: "template" },
  );
  const { texts, lines } = await written({ template });
  expect([lines, texts["[Content_Types].xml"].match(/\w+(?=\.main\+xml)/g)]).toEqual([REPORT, ["document"]]);
});

const LETTER = {
  template: letterhead(paragraph("{{title}}: {{Sub", "ject}}") + paragraph("{{report}}") + paragraph("{{author}}"), {
    header: paragraph("{{ NHS number }}"),
    footer: paragraph("{{date}}"),
  }),
  ...{ title: "Letter", subject: "Pat <Doe> & {{author}}", author: "Dr Vale\nCardiology", date: "14 March" },
  fields: { "nhs number": "$& 123" },
};

test("fields fill the body, headers and footers, as text", async () => {
  const { lines, texts, body } = await written(LETTER);
  expect(lines).toEqual(["Letter: Pat <Doe> & {{author}}", ...REPORT, "Dr ValeCardiology"]);
  expect(body).toMatch(/Dr Vale.*<w:br\/>.*Cardiology/);
  expect(texts["word/header.xml"] + texts["word/footer.xml"]).toMatch(/\$&amp; 123.*14 March/s);
  expect(templateFields(LETTER.template)).toEqual(["title", "subject", "author", "nhs number", "date"]);
});

test.each([
  [{ ...LETTER, date: undefined, fields: {} }, /\{\{nhs number\}\}, \{\{date\}\}/],
  [{ template: letterhead(paragraph("Clinic")) }, /no place/],
  [{ template: letterhead(paragraph("{{report}} {{date}")) }, /whole placeholder/],
  [{ template: letterhead(paragraph("{{report}}"), { header: paragraph("{{report}}") }) }, /Move it/],
  [{ template: strToU8("Clinic") }, /not a Word document/],
])("a template that would give a wrong letter is refused (%#)", async (options, message) => {
  await expect(toDocx(report, options)).rejects.toThrow(message);
});

test.runIf(process.env.TEST_LIBREOFFICE)(
  "LibreOffice opens a letter",
  async () => {
    const folder = mkdtempSync(join(tmpdir(), "medpunct-"));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    writeFileSync(join(folder, "letter.docx"), (await written({ ...LETTER, review: true })).bytes);
    const profile = `-env:UserInstallation=${pathToFileURL(join(folder, "profile"))}`;
    spawnSync("soffice", [profile, "--headless", "--convert-to", "txt:Text (encoded):UTF8", "letter.docx"], {
      cwd: folder,
    });
    expect(readFileSync(join(folder, "letter.txt"), "utf8")).toMatch(/Pat <Doe>.*3\. <b>.*4\. =Rest.*Cardiology/s);
  },
  120_000,
);

test("a content control keeps what filled it", async () => {
  const settings = '<w:alias w:val="Author"/><w:showingPlcHdr/><w:dataBinding w:xpath="/a"/><w:text/>';
  const control = (text) =>
    `<w:sdt><w:sdtPr>${settings}</w:sdtPr><w:sdtContent>${paragraph(text)}</w:sdtContent></w:sdt>`;
  const template = letterhead(["{{author}}", "{{report}}", "Choose"].map(control).join(""));
  const { body, lines } = await written({ template, author: "Dr Vale" });
  expect(lines).toEqual(["Dr Vale", ...REPORT, "Choose"]);
  expect(body.match(/<w:(?:showingPlcHdr|dataBinding|text)\b/g)).toHaveLength(3);
});

test("a value that the template has no place for is named, and not quoted", () => {
  const notices = [];
  const template = letterhead(paragraph("{{date}} {{report}}"));
  checkTemplate({ template, date: "May", subject: "Pat Doe", fields: { Ward: "7", cc: "" } }, (one) =>
    notices.push(one),
  );
  expect(notices).toEqual([
    "The template has no {{subject}}, {{ward}}, so what was given for it is not in the letter.",
  ]);
});

test("a field's name matches whatever Word made of its apostrophe and its dash", () => {
  const template = letterhead(paragraph("{{report}}") + paragraph("{{GP’s phone – day}}"));
  expect(() => checkTemplate({ template, fields: { "GP's phone - day": "1" } })).not.toThrow();
});
