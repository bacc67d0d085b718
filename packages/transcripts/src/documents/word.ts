import { MedpunctError } from "@medpunct/tagger";
import { DOMParser, XMLSerializer } from "@xmldom/xmldom";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import mammoth from "mammoth";
import { LIMITS } from "../transcript.js";
import { inFont, withMicroSigns } from "./symbols.js";
import { showAsWordDoes } from "./word-numbers.js";

/** The parts of mammoth's document tree that hold text. */
interface WordNode {
  type: string;
  value?: string;
  children?: WordNode[];
  isAllCaps?: boolean;
  font?: string | null;
  checked?: boolean;
  notes?: { resolve(reference: WordNode): { body: WordNode[] } };
}

const BODY = "word/document.xml";

function textOf(node: WordNode, notes: WordNode[]): string {
  if (node.type === "noteReference") notes.push(node);
  const inner = node.value ?? node.children?.map((child: WordNode): string => textOf(child, notes)).join("") ?? "";
  if (node.type === "run")
    return node.isAllCaps ? inner.replace(/[^µμß]+/g, (part: string) => part.toUpperCase()) : inFont(inner, node.font);
  if (node.type === "checkbox") return node.checked ? "[x]" : "[]";
  return inner + ({ paragraph: "\n", break: "\n", tab: " " }[node.type] ?? "");
}

async function read(bytes: Uint8Array): Promise<{ text: string; warnings: string[] }> {
  const files = unzipSync(bytes, {
    filter: ({ name, originalSize }) => /\.(?:xml|rels)$/.test(name) && originalSize <= LIMITS.characters,
  });
  const fail = (message: string): never => {
    throw new Error(message);
  };
  const parse = (path: string): Document | undefined =>
    files[path] &&
    new DOMParser({ errorHandler: { error: fail, fatalError: fail } }).parseFromString(
      strFromU8(files[path]),
      "text/xml",
    );
  const document = parse(BODY) ?? fail("no body");
  showAsWordDoes(document, parse("word/numbering.xml"), parse("word/styles.xml"));
  const zip = zipSync({ ...files, [BODY]: strToU8(new XMLSerializer().serializeToString(document)) }, { level: 0 });
  let text = "";
  const transformDocument = (root: WordNode): WordNode => {
    const notes: WordNode[] = [];
    text = textOf(root, notes);
    for (const reference of notes) text += textOf({ type: "note", children: root.notes?.resolve(reference).body }, []);
    return { ...root, children: [] };
  };
  // mammoth takes `buffer` in Node and `arrayBuffer` in a browser.
  const { messages } = await mammoth.convertToHtml({ buffer: zip, arrayBuffer: zip } as never, { transformDocument });
  return { text, warnings: messages.map(({ message }): string => message) };
}

/** The body of a Word file as it looks with all changes accepted, a line for each paragraph, and then its notes. */
export async function wordText(bytes: Uint8Array): Promise<string> {
  const { text, warnings } = await read(bytes).catch((): never => {
    throw new MedpunctError(
      "BAD_INPUT",
      "This is not a readable Word document. Save it again as .docx or as plain text.",
    );
  });
  if (warnings.some((warning: string): boolean => /w:sym|oMath|w:altChunk/.test(warning))) {
    throw new MedpunctError(
      "BAD_INPUT",
      "The Word file has a symbol, an equation or an embedded document that cannot be read. Save it as plain text.",
    );
  }
  return withMicroSigns(text);
}
