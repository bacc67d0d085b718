import { attribute, child, children, type OfficePackage, type Styles } from "@medpunct/ooxml";

const ROMAN = Object.entries({
  m: 1000,
  cm: 900,
  d: 500,
  cd: 400,
  c: 100,
  xc: 90,
  l: 50,
  xl: 40,
  x: 10,
  ix: 9,
  v: 5,
  iv: 4,
  i: 1,
});

function roman(count: number): string {
  const [letters, value] = ROMAN.find(([, worth]): boolean => worth <= count) ?? [];
  return letters && value && count < 4000 ? letters + roman(count - value) : "";
}

/** After z come aa and bb. */
const letter = (count: number): string =>
  count < 1 || count > 780 ? "" : String.fromCharCode(97 + ((count - 1) % 26)).repeat(Math.ceil(count / 26));

const NUMERALS: Readonly<Record<string, (count: number) => string>> = {
  lowerLetter: letter,
  upperLetter: (count) => letter(count).toUpperCase(),
  lowerRoman: roman,
  upperRoman: (count) => roman(count).toUpperCase(),
  decimalZero: (count) => String(count).padStart(2, "0"),
  none: () => "",
};

const withId = (elements: Element[], name: string, id: string | undefined): Element | undefined =>
  elements.find((element: Element): boolean => attribute(element, name) === id);

/** Makes a function that gives each paragraph, in turn, the number or bullet that Word works out for it. */
export function createLabeller(file: OfficePackage, styles: Styles): (paragraph: Element) => string | undefined {
  const numbering = file.related("numbering");
  const [lists, abstracts] = [children(numbering, "num"), children(numbering, "abstractNum")];
  /** Lists with one definition count on from each other, unless one says that it starts afresh. */
  const counts = new Map<Element | string, number[]>();
  const restarted = new Set<Element>();

  function definitionOf(list: Element | undefined): Element | undefined {
    const own = withId(abstracts, "abstractNumId", attribute(child(list, "abstractNumId")));
    const link = attribute(child(own, "numStyleLink"));
    return (link && abstracts.find((other) => attribute(child(other, "styleLink")) === link)) || own;
  }

  return (paragraph) => {
    const settings = styles.ofParagraph(paragraph, "numPr");
    const setting = (name: string): string | undefined =>
      settings.map((one) => attribute(child(one, name))).find(Boolean);
    const id = setting("numId") ?? "0";
    if (id === "0") return undefined;
    const list = withId(lists, "numId", id);
    const definition = definitionOf(list);
    const overrideAt = (at: number): Element | undefined => withId(children(list, "lvlOverride"), "ilvl", `${at}`);
    const levelAt = (at: number): Element | undefined =>
      child(overrideAt(at), "lvl") ?? withId(children(definition, "lvl"), "ilvl", `${at}`);
    const startAt = (at: number): number =>
      Number(attribute(child(overrideAt(at), "startOverride") ?? child(levelAt(at), "start")) ?? 1);
    const formatAt = (at: number): string => attribute(child(levelAt(at), "numFmt")) ?? "decimal";

    const depth = Math.min(8, Number(setting("ilvl")) || 0);
    const own = (counts.get(definition ?? id) ?? []).slice(0, depth + 1);
    const override = overrideAt(depth);
    const restarts = override && children(override).length > 0 && !restarted.has(override);
    if (override) restarted.add(override);
    own[depth] = restarts || own[depth] === undefined ? startAt(depth) : own[depth] + 1;
    counts.set(definition ?? id, own);

    if (formatAt(depth) === "bullet") return "-";
    const pattern = attribute(child(levelAt(depth), "lvlText")) ?? `%${depth + 1}.`;
    const numeral = (at: number): string => (NUMERALS[formatAt(at)] ?? String)(own[at] ?? startAt(at));
    const label = pattern.replace(/%([1-9])/g, (_, level: string): string => numeral(Number(level) - 1)).trim();
    // A bare number would run into the text, as a dose does.
    return /^\d+$/.test(label) ? `${label}.` : label || undefined;
  };
}
