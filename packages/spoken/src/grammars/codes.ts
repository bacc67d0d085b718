import { cardinal, type Grammar, isNumeral, quantity, type Words } from "./numerals.js";

/** Beginnings of names that are said as a word: HER2, COVID-19. */
export const CODE_WORDS: readonly string[] =
  "her her2 covid co spo sao fio pao paco pco hb hba cd ck ca brca pt pn ki".split(" ");
const LINKS = new Map([
  ["dash", "-"],
  ["hyphen", "-"],
  ["to", "-"],
  ["through", "-"],
  ["slash", "/"],
]);
/** Names whose case has a fixed pattern, by their upper-case form. */
const FORMS = new Map(
  "A1c HbA1c SpO2 SaO2 FiO2 PaO2 PaCO2 pCO2 pO2 COVID-19 Ki-67"
    .split(" ")
    .map((form: string) => [form.toUpperCase().replace("-", ""), form]),
);
const TUMOUR_STAGE = /^(y?[pcr])?(t(?:[0-4x]|is)[a-d]?)?(n[0-3x][a-c]?)?(m[01x][a-c]?)?$/;

/** A TNM stage in its fixed case, such as pT3N1b, if the lower-case word is one. */
export function tumourStage(word: string): string | undefined {
  const [, prefix = "", ...parts] = TUMOUR_STAGE.exec(word) ?? [];
  if (!/\d/.test(word) || parts.length === 0 || (prefix && !parts[0] && prefix !== "p" && prefix !== "yp"))
    return undefined;
  return prefix + parts.map((part = "") => part.slice(0, 1).toUpperCase() + part.slice(1).replace("x", "X")).join("");
}

/** Letters as they are, and each run of number words in digits. Two in one run, as in "l four five", get a hyphen. */
function piecesOf(words: Words): string[] | undefined {
  const pieces: string[] = [];
  for (let i = 0; i < words.length; ) {
    let end = i;
    while (isNumeral(words[end])) end++;
    if (end === i) {
      const word = words[i++];
      if (!/^[a-z]$|^\d+$/.test(word) && !CODE_WORDS.includes(word) && !LINKS.has(word)) return undefined;
      pieces.push(LINKS.get(word) ?? word);
      continue;
    }
    const run = words.slice(i, end);
    const [low = 0, high = 0] = run.length === 2 ? run.map((word: string) => cardinal([word])) : [];
    const digits = low > 0 && high === low + 1 && pieces.length > 0 ? `${low}-${high}` : quantity(run);
    if (!digits) return undefined;
    pieces.push(digits);
    i = end;
  }
  return pieces;
}

/** Letters with digits: L5-S1, A1c, B12, G3P2, pT3N0, q.6h. */
export const code: Grammar = (words) => {
  const text = piecesOf(words)?.join("");
  if (!text || words.length < 2 || !/\d/.test(text) || !/[a-z]/.test(text) || /^[-/]|[-/]$/.test(text))
    return undefined;
  if (/^q[\d-]+h?$/.test(text)) return `q.${text.slice(1)}${text.endsWith("h") ? "." : ""}`;
  // Levels that lie next to each other, unlike the heart sounds S1 and S2.
  const upper = text.replace(/^([ctl]\d\d?)([ctls]\d\d?)$/, "$1-$2").toUpperCase();
  return FORMS.get(upper.replace("-", "")) ?? tumourStage(text) ?? upper;
};
