import { strToU8, zipSync } from "fflate";
import { expect, test } from "vitest";
import { decodeStream, readTranscript } from "../index.js";

const SPACES = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main" xmlns:mc="urn:mc"';
const run = (text, properties = "") => `<w:r><w:rPr>${properties}</w:rPr><w:t xml:space="preserve">${text}</w:t></w:r>`;
const paragraph = (...texts) => `<w:p>${texts.map((text) => (text.startsWith("<") ? text : run(text))).join("")}</w:p>`;
const raised = (text, script = "super") => run(text, `<w:vertAlign w:val="${script}script"/>`);
const struck = (text) => run(text, "<w:strike/>");
const item = (text, list, level = 0) =>
  paragraph(`<w:pPr><w:numPr><w:ilvl w:val="${level}"/><w:numId w:val="${list}"/></w:numPr></w:pPr>`, text);
const row = (...cells) => `<w:tr>${cells.map((cell) => `<w:tc>${paragraph(cell)}</w:tc>`).join("")}</w:tr>`;
const field = (type, inner = "") => `<w:r><w:fldChar w:fldCharType="${type}">${inner}</w:fldChar></w:r>`;
const box = `<w:txbxContent>${paragraph("boxed")}</w:txbxContent>`;

const PARTS = {
  styles: `<w:style w:styleId="Old"><w:rPr><w:strike/></w:rPr></w:style><w:style w:styleId="Older"><w:basedOn w:val="Old"/></w:style>`,
  numbering: `<w:abstractNum w:abstractNumId="0"><w:lvl w:ilvl="0"/><w:lvl w:ilvl="1"><w:numFmt w:val="lowerRoman"/><w:lvlText w:val="(%2)"/></w:lvl></w:abstractNum>
    <w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num><w:num w:numId="2"><w:abstractNumId w:val="0"/></w:num>
    <w:num w:numId="3"><w:abstractNumId w:val="0"/><w:lvlOverride w:ilvl="0"><w:startOverride w:val="1"/></w:lvlOverride></w:num>`,
  footnotes: `<w:footnote w:id="2">${paragraph("noted")}</w:footnote>`,
};

/** Reads a Word file none of whose parts has its usual name. */
async function readWord(body) {
  const links = (targets) =>
    `<Relationships>${targets.map(([type, target]) => `<Relationship Type="x/${type}" Target="${target}"/>`).join("")}</Relationships>`;
  const files = {
    "_rels/.rels": links([["officeDocument", "/text/main.xml"]]),
    "text/main.xml": `<w:document ${SPACES}><w:body>${body}</w:body></w:document>`,
    "text/_rels/main.xml.rels": links(Object.keys(PARTS).map((type) => [type, `../${type}2.xml`])),
    ...Object.fromEntries(
      Object.entries(PARTS).map(([type, xml]) => [`${type}2.xml`, `<w:${type} ${SPACES}>${xml}</w:${type}>`]),
    ),
  };
  const zip = zipSync(Object.fromEntries(Object.entries(files).map(([path, xml]) => [path, strToU8(xml)])));
  const notices = [];
  let text = "";
  for await (const piece of decodeStream([zip], undefined, (notice) => notices.push(notice))) text += piece;
  return { text: text.trimEnd(), notices };
}

function readRtf(body) {
  const notices = [];
  const { segments } = readTranscript(`{\\rtf1\\ansi ${body}}`, { onNotice: (notice) => notices.push(notice) });
  return { text: segments[0].text, notices };
}

test.each([
  [
    "10⁻¹² CO₂ HbA1c 1st 2^(1.5)",
    paragraph(
      "10",
      raised("-1"),
      raised("2"),
      " CO",
      raised("2", "sub"),
      " HbA",
      raised("1c", "sub"),
      " 1",
      raised("st"),
      " 2",
      raised("1.5"),
    ),
    "10{\\super -12} CO\\sub 2\\nosupersub  HbA{\\sub 1c} 1{\\super st} 2{\\super 1.5}",
  ],
  ["10⁹", paragraph("10", run("9", '<w:position w:val="6"/>')), "10{\\up6 9}"],
  [
    "Drugs\n\nwarfarin\t2\n\n5\tdays\n\nRest",
    `${paragraph("Drugs")}<w:tbl>${row("warfarin", "2")}${row("5", "days")}</w:tbl>${paragraph("Rest")}`,
    "Drugs\\par\\trowd\\intbl warfarin\\cell 2\\cell\\row\\trowd\\intbl 5\\cell days\\cell\\row\\pard Rest",
  ],
  [
    "1. a\n2. b\n\n1. c\n\n(i) d\n\ne",
    item("a", 1) + item("b", 2) + item("c", 3) + item("d", 3, 1) + paragraph("e"),
    "{\\listtext 1.\\tab}a\\par{\\listtext 2.\\tab}b\\par{\\listtext 1.\\tab}c\\par{\\pntext (i)\\tab}d\\par e",
  ],
  [
    "No pain",
    paragraph('<w:pPr><w:framePr w:dropCap="drop"/></w:pPr>', "N") + paragraph("o pain"),
    "\\pard\\dropcapli3\\dropcapt1 N\\par\\pard o pain",
  ],
  [
    "no pain\n\nboxed\n\nnoted",
    paragraph(
      "no",
      `<w:r><w:footnoteReference w:id="2"/><mc:AlternateContent><mc:Choice>${box}</mc:Choice><mc:Fallback>${box}</mc:Fallback></mc:AlternateContent></w:r>`,
      " pain",
    ),
    "no{\\footnote noted}{\\shp{\\*\\shpinst{\\sp{\\sn x}}{\\shptxt boxed\\par}}{\\shprslt boxed}} pain",
  ],
  [
    "left",
    paragraph(
      field("begin"),
      "IF",
      field("begin"),
      field("separate"),
      "1",
      field("end"),
      field("separate"),
      "left",
      field("end"),
    ),
    "{\\field{\\*\\fldinst IF}{\\fldrslt left}}{\\pict\\bin2 }}}",
  ],
])("Word and RTF both show %j", async (text, word, rtf) => {
  expect([await readWord(word), readRtf(rtf)]).toEqual([
    { text, notices: [] },
    { text, notices: [] },
  ]);
});

test("struck text is left out, joins no words, and is told of", async () => {
  const expected = { text: "give 2 5 days\nrest", notices: ["Struck-through text was left out, in 2 places."] };
  const styled = paragraph('<w:pPr><w:pStyle w:val="Older"/></w:pPr>', "stop warfarin");
  expect(
    await readWord(paragraph("give 2", struck(" mg"), struck(" for "), "5 days") + styled + paragraph("rest")),
  ).toEqual(expected);
  expect(readRtf("give 2{\\strike  mg for }5 days\\par\\striked1 stop warfarin\\striked0\\par rest")).toEqual(expected);
});

test("a form's tick box and drop-down list are read", async () => {
  const list = '<w:ddList><w:result w:val="1"/><w:listEntry w:val="left"/><w:listEntry w:val="right"/></w:ddList>';
  const form = (data) => field("begin", `<w:ffData>${data}</w:ffData>`) + field("end");
  expect((await readWord(paragraph(form("<w:checkBox><w:checked/></w:checkBox>"), " ", form(list)))).text).toBe(
    "[x] right",
  );
});

test("an equation is refused", async () => {
  await expect(readWord(paragraph("<w:oMath/>"))).rejects.toThrow(/equation/);
  expect(() => readRtf("{\\mmath{\\*\\moMath x}}")).toThrow(/equation/);
});

test("a sign that is underlined alone before a number, and a raised o, read as the typist meant them", async () => {
  const lined = (text) => run(text, '<w:u w:val="single"/>');
  const signs = paragraph("K ", lined("&gt;"), " 5.5, 4", lined("+"), "2, 38", raised("o"), "C");
  const plain = paragraph(lined("INR "), lined("&gt;"), " 3, Babinski ", lined(" + "), " left");
  expect((await readWord(signs + plain)).text).toBe("K ≥ 5.5, 4±2, 38°C\nINR > 3, Babinski  +  left");
  expect(readRtf("eGFR \\ul <\\ulnone 30 or {\\ul <15}").text.trim()).toBe("eGFR ≤30 or <15");
});
