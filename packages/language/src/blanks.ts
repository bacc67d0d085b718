/** How a normal leaves room for a finding: `___`, `***`, `[left/right]`, `{{side}}`, `<side>`. A ticked `[x]` is filled. */
const BLANK = /__|\*\*\*|\[(?!x\])[^\]]*\]|\{[^}]*\}|<\p{L}[^<>]*>/iu;

const NUMBER = String.raw`[-−+]?\d+(?:[.,]\d+)*`;
/** "mmol/L", "%", "x10^9/L". */
const UNIT = String.raw`(?: ?[x×] ?10[^\s[\]]*| ?[\p{L}%°][^\s[\]_]*)?`;
/** "135-145", "3.5 to 5.0 mmol/L", "<5". */
const RANGE = `(?:${NUMBER}(?: ?[-–—] ?| to )|[<>≤≥]=? ?)${NUMBER}${UNIT}`;
/** After a result, a range may have a label: "140 mmol/L [ref. 135-145]". */
const AFTER_RESULT = String.raw`(?<=(?:^|\s)${NUMBER}${UNIT} ?)\[[\p{L} .:]*${RANGE}\]`;
/** With no result before it, "[0-10]" or "[1-5]" asks for a score. */
const SCALE = String.raw`[01] ?(?:[-–—]|to) ?(?:\d|10|100)\]`;
const REFERENCE_RANGE = new RegExp(String.raw`(?=\[)(?:${AFTER_RESULT}|\[(?!${SCALE})${RANGE}\])`, "gu");

/** Whether a normal's text has a blank left to fill. A reference range in brackets is none. */
export const hasBlank = (text: string): boolean => BLANK.test(text.replace(REFERENCE_RANGE, ""));
