import type { HouseStyle } from "@medpunct/model";
import { layerStyles } from "@medpunct/model";
import { MedpunctError } from "@medpunct/tagger";
import { toJsonSchema } from "@valibot/to-json-schema";
import * as v from "valibot";
import { Document, isMap, isNode, isScalar, LineCounter, parseDocument, visit } from "yaml";
import { HOUSE_STYLES } from "./house-styles.js";

const VERSION = 1;
const text = v.pipe(v.string("must be text. Put it in quotes"), v.regex(/\S/, "must not be empty"));
const texts = v.union([text, v.array(text)], "must be text, or a list of texts");
const flag = v.boolean("must be true or false");
const oneOf = <const T extends string[]>(...names: T): v.PicklistSchema<T, string> =>
  v.picklist(names, `must be ${names.join(" or ")}`);
const table = v.record(v.string(), text, "must have a name, a colon and a text on each line");
const setting = <S extends v.GenericSchema>(
  schema: S,
  about: string,
): v.NullishSchema<v.SchemaWithPipe<readonly [S, v.DescriptionAction<v.InferOutput<S>, string>]>, undefined> =>
  v.nullish(v.pipe(schema, v.description<v.InferOutput<S>, string>(about)));
const fields = <Entries extends v.ObjectEntries>(
  entries: Entries,
): v.StrictObjectSchema<Entries, v.ErrorMessage<v.StrictObjectIssue>> =>
  v.strictObject(entries, ({ expected, path }) =>
    expected === "never"
      ? `is unknown. Use ${Object.keys(entries).join(", ")}`
      : path
        ? "is missing"
        : "must be a list of settings, each with a colon",
  );

/** One schema checks a file, comments a written one, and gives editors their JSON Schema. */
const SCHEMA = fields({
  version: setting(v.number("must be a number"), "The version of this file's format."),
  base: setting(oneOf("us", "uk"), "The shipped style to start from: us or uk."),
  titleDot: setting(flag, "true writes Dr. and false writes Dr"),
  latinDots: setting(flag, "With --spoken, true writes b.i.d. and false writes bid"),
  dateOrder: setting(
    oneOf("month-first", "day-first"),
    "With --spoken, month-first writes June 21 and day-first writes 21 June.",
  ),
  numerals: setting(
    oneOf("all", "measures"),
    "With --spoken, all writes 2 weeks, and measures writes two weeks but 2 mg.",
  ),
  serialComma: setting(flag, "true writes a, b, and c. false writes a, b and c."),
  headingCase: setting(oneOf("upper", "title", "sentence"), "How headings are written: upper, title or sentence."),
  headingColon: setting(flag, "false puts a heading on a line of its own, with no colon."),
  headings: setting(
    v.array(
      v.union(
        [text, fields({ name: text, subheadings: v.optional(v.array(text)) })],
        "must be a heading, or have a name and subheadings",
      ),
      "must be a list",
    ),
    "Your headings. One with others under it has a name and subheadings.",
  ),
  terms: setting(
    v.array(
      v.union(
        [text, fields({ write: text, said: v.optional(texts), misheard: v.optional(texts) })],
        "must be a term, or have write and said, or write and misheard",
      ),
      "must be a list",
    ),
    "Words and names as you write them. For --spoken, give write and said, such as co-codamol and co codamol. For --tidy, misheard lists what your recogniser makes of it.",
  ),
  normals: setting(
    table,
    'With --spoken, saying "insert" and a name puts in its paragraph. A blank, such as ___, is listed.',
  ),
  doNotUse: setting(flag, 'true lists the abbreviations of the Joint Commission\'s "Do Not Use" list for review.'),
  flag: setting(
    table,
    "More abbreviations to list for review, each with what to write instead. None is ever expanded.",
  ),
});

/** The JSON Schema of a style file, for editors. */
export const styleSchema = (): object => toJsonSchema(SCHEMA);

/** The fault to report, and the keys that lead to it. A misspelt key also leaves one missing, and is the cause. */
function causeOf(issues: readonly v.BaseIssue<unknown>[]): { keys: unknown[]; message: string } {
  const issue = issues.find(({ expected }): boolean => expected === "never") ?? issues[0];
  const keys = issue.path?.map(({ key }) => key) ?? [];
  const inner = issue.issues?.filter(({ path }): boolean => path !== undefined) ?? [];
  if (inner.length === 0) return { keys, message: issue.message };
  const cause = causeOf(inner);
  return { keys: [...keys, ...cause.keys], message: cause.message };
}

/** Reads a style file, which is YAML. An error names its line. */
export function parseStyle(source: string): HouseStyle {
  const lineCounter = new LineCounter();
  // YAML takes neither the no-break spaces of pasted text nor a lone carriage return.
  const document = parseDocument(source.replaceAll("\u00a0", " ").replace(/\r\n?/g, "\n"), { lineCounter });
  const refuse = (offset: number, problem: string): MedpunctError => {
    const { line } = lineCounter.linePos(offset);
    return new MedpunctError("BAD_OPTION", `Line ${line} of the style: ${problem}.`, line);
  };
  const [fault] = document.errors;
  if (fault)
    throw refuse(
      fault.pos[0],
      fault.code === "DUPLICATE_KEY"
        ? "this name is there twice. Keep one"
        : "this cannot be read. Indent with spaces, and put text that has a colon in quotes",
    );
  visit(document, {
    Alias(_, alias): void {
      if (!alias.resolve(document)) throw refuse(alias.range?.[0] ?? 0, "text that starts with * must be in quotes");
    },
  });
  const given = document.toJS() ?? {};
  if (given.version > VERSION)
    throw new MedpunctError("NEWER_FORMAT", "The style was written for a newer medpunct. Upgrade medpunct.");
  const { output, issues, success } = v.safeParse(SCHEMA, given);
  if (!success) {
    const { keys, message } = causeOf(issues);
    const parent = keys.length > 1 ? document.getIn(keys.slice(0, -1), true) : document.contents;
    const node =
      (isMap(parent) && parent.items.find(({ key }) => isScalar(key) && String(key.value) === keys.at(-1))?.key) ||
      document.getIn(keys, true);
    const entry = `an entry of ${keys[0]}`;
    const own = typeof keys.at(-1) === "number" ? entry : `${keys.at(-1)} in ${entry}`;
    const place = isNode(node) ? node : parent;
    throw refuse(
      isNode(place) ? (place.range?.[0] ?? 0) : 0,
      `${keys.length > 1 ? own : (keys[0] ?? "the file")} ${message}`,
    );
  }
  const { version: _, base, terms, headings, ...settings } = output;
  return layerStyles(base ? HOUSE_STYLES[base] : {}, {
    ...Object.fromEntries(Object.entries(settings).filter(([, value]) => value !== null && value !== undefined)),
    terms: terms?.map((term) =>
      typeof term === "string"
        ? { write: term }
        : {
            write: term.write,
            said: [term.said ?? []].flat(),
            ...(term.misheard && { misheard: [term.misheard].flat() }),
          },
    ),
    headings: headings?.map((heading) => (typeof heading === "string" ? { name: heading } : heading)),
  });
}

/** A style as a file for a person to edit, with every setting explained. One that is not set is left empty. */
export function formatStyle({ terms, headings, ...settings }: HouseStyle): string {
  const values: Record<string, unknown> = {
    ...settings,
    version: VERSION,
    terms: terms?.map(({ write, said, misheard }) =>
      said?.length || misheard?.length
        ? { write, ...(said?.length && { said }), ...(misheard?.length && { misheard }) }
        : write,
    ),
    headings: headings?.map((heading) => (heading.subheadings?.length ? heading : heading.name)),
  };
  const blocks = Object.entries(SCHEMA.entries).map(([name, schema]): string => {
    const value = values[name];
    const isEmpty = value === undefined || (typeof value === "object" && Object.keys(value ?? {}).length === 0);
    return `# ${v.getDescription(schema.wrapped)}\n${isEmpty ? `${name}:\n` : new Document({ [name]: value })}`;
  });
  return blocks.join("\n");
}
