import { MedpunctError } from "@medpunct/tagger";
import { strFromU8, unzipSync } from "fflate";

const BODY = "word/document.xml";
const LARGEST_BODY = 256 * 2 ** 20;
const ENTITIES: Readonly<Record<string, string>> = { amp: "&", lt: "<", gt: ">", quot: '"', apos: "'" };

const unescapeXml = (text: string): string =>
  text.replace(/&(#x?)?(\w+);/g, (whole: string, numeric: string | undefined, name: string): string => {
    const code = Number.parseInt(name, numeric === "#x" ? 16 : 10);
    return numeric && code <= 0x10ffff ? String.fromCodePoint(code) : (ENTITIES[name] ?? whole);
  });

function bodyXml(bytes: Uint8Array): string {
  try {
    const files = unzipSync(bytes, { filter: (file) => file.name === BODY && file.originalSize <= LARGEST_BODY });
    if (files[BODY]) return strFromU8(files[BODY]);
  } catch {
    // Reported below, as for a zip file that holds no document.
  }
  throw new MedpunctError(
    "BAD_INPUT",
    "This is not a readable Word document. Save it again as .docx or as plain text.",
  );
}

/** The body text of a Word file, a line for each paragraph. Text deleted under tracked changes is left out. */
export function docxText(bytes: Uint8Array): string {
  let text = "";
  const pieces = /<w:t(?:\s[^>]*)?>([^<]*)<\/w:t>|<w:(tab|br|cr|noBreakHyphen)\b[^>]*\/>|<\/w:p>|<w:p(?:\s[^>]*)?\/>/g;
  for (const [, run, special] of bodyXml(bytes).matchAll(pieces)) {
    if (run !== undefined) text += unescapeXml(run);
    else text += special === "tab" ? " " : special === "noBreakHyphen" ? "-" : "\n";
  }
  return text;
}
