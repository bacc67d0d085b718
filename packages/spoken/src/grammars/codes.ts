import { setOf } from "../tables/lists.js";
import { cardinal, digitGroups, isNumeral, numeralOf, type Words } from "./numerals.js";
import { tumourStage } from "./tumour-stage.js";
import { type Parser, type ValueOf, whole } from "./values.js";

/** Beginnings of codes that a recogniser writes as a word. */
export const CODE_WORDS: ReadonlySet<string> = setOf("cd ck pt pn pm ypt ypn ct cn tis");
const LINKS = new Map(Object.entries({ dash: "-", hyphen: "-", to: "-", through: "-", slash: "/" }));
const LEVEL = "(?:c[1-8]|t(?:1[0-2]|[1-9])|l[1-6]|s[1-5])";
const PATTERNS: readonly [ValueOf<"code">["pattern"], RegExp][] = [
  ["levels", new RegExp(`^(?!s\\ds)${LEVEL}(?:[-/]?${LEVEL}|[-/]\\d\\d?)?$`)],
  ["interval", /^q\d\d?(?:-\d\d?)?h?$/],
  ["births", /^g\d\d?(?:p(?:\d\d?|\d{4})(?:a\d)?)?$|^p\d{4}$/],
  ["coma", /^e[1-4]v[1-5t]m[1-6]$/],
  ["diagnosis", /^[a-z]\d\d\.\d{1,4}$/],
];

/** The numbers in a run of number words. Two that follow each other, as in "l four five", are two. */
function numbersIn(run: Words, before: string): string[] | undefined {
  const [low = 0, high = 0] = run.length === 2 ? run.map((word: string) => cardinal([word])) : [];
  if (low > 0 && high === low + 1 && /(?:^|\d|-)[ctls]$/.test(before)) return [String(low), String(high)];
  const digits = numeralOf(run)?.digits.replaceAll(",", "") ?? digitGroups(run)?.join("");
  const at = run.indexOf("point");
  const sides = at > 0 ? [digitGroups(run.slice(0, at)), digitGroups(run.slice(at + 1))] : [];
  if (sides[0] && sides[1]) return [`${sides[0].join("")}.${sides[1].join("")}`];
  return digits === undefined || at === 0 ? undefined : [digits];
}

function writeCode(text: string, pattern: ValueOf<"code">["pattern"]): string {
  if (pattern === "interval") return `q.${text.slice(1)}${text.endsWith("h") ? "." : ""}`;
  // Levels that lie next to each other, unlike the heart sounds S1 and S2.
  return tumourStage(text) ?? text.replace(/^([ctl]\d\d?)([ctls]\d\d?)$/, "$1-$2").toUpperCase();
}

/** Letters with digits: L5-S1, G3P2, pT3N0, q.6h, F33.1, S26-10482. */
export const code: Parser = (words) => {
  let [text, letters] = ["", ""];
  const numbers: string[] = [];
  for (let i = 0; i < words.length; ) {
    // The dot of "q.6h." is no decimal point.
    if (text === "q" && words[i] === "point") i++;
    let end = i;
    while (isNumeral(words[end]) || (words[end] === "o" && end > i) || words[end] === "double") end++;
    if (end > i) {
      const found = numbersIn(words.slice(i, end), text);
      if (!found) return [];
      numbers.push(...found);
      [text, i] = [text + found.join("-"), end];
    } else if (LINKS.has(words[i])) text += LINKS.get(words[i++]);
    else if (/^[a-z]$/.test(words[i] ?? "") || CODE_WORDS.has(words[i]))
      [text, letters] = [text + words[i], letters + words[i++]];
    else return [];
  }
  if (!/^[a-z].*\w$/.test(text) || numbers.length === 0) return [];
  const pattern = PATTERNS.find(([, form]) => form.test(text))?.[0] ?? (tumourStage(text) ? "stage" : undefined);
  return [whole(words, "code", writeCode(text, pattern), { type: "code", letters, numbers, pattern })];
};

/** A string of digits that is no amount: a record's number, a billing code, a telephone number. */
export const identifier: Parser = (words) => {
  const sections = words
    .join(" ")
    .split(/ (?:dash|hyphen) /)
    .map((section: string) => digitGroups(section.split(" ")));
  if (words.length < 2 || sections.includes(undefined)) return [];
  const groups = sections.flat() as string[];
  const [digits, text] = [groups.join(""), sections.map((section) => section?.join("")).join("-")];
  if (digits.length < 3) return [];
  const value = { type: "identifier", digits, isDigitByDigit: groups.length === digits.length } as const;
  const asPhone = /^[2-9]\d{6}$|^1?[2-9]\d{9}$/.test(text) && text.replace(/(?<=.)(?=\d{4}$|\d{7}$|\d{10}$)/g, "-");
  return [
    whole(words, "number", text, value),
    ...(asPhone ? [whole(words, "number", asPhone, { ...value, isPhone: true })] : []),
  ];
};
