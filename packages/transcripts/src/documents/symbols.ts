import { codePoint } from "dingbat-to-unicode";

/** Text in a font of symbols as Unicode: in Symbol, "m" is µ. Text in any other font stays as it is. */
export function inFont(text: string, font: string | null | undefined): string {
  if (!font || !/^(?:symbol|w[ie][nb]g?dings)/i.test(font)) return text;
  return text.replace(/\S/g, (char: string): string => codePoint(font, char.charCodeAt(0) & 0xff)?.string ?? char);
}

/** Symbol's µ is the Greek letter, and doses are written with the micro sign. */
export const withMicroSigns = (text: string): string => text.replace(/μ(?=(?:g|[lLm]|mol)\b)/g, "µ");
