import { unitOfSymbol } from "@medpunct/normalize";
import { PER, UNIT_NAMES } from "../tables/units.js";
import { type Parser, whole } from "./values.js";

/** A unit, or several with "per" between them: mg/kg/day. */
export const unit: Parser = (words) => {
  const phrase = words.join(" ");
  const names = UNIT_NAMES.has(phrase) ? [phrase] : phrase.split(/ (?:per|slash) /);
  const [symbol, ...per] = names.map(
    (name: string, i: number): string | undefined =>
      UNIT_NAMES.get(name) ??
      (i > 0 ? PER.get(name) : undefined) ??
      (names.length > 1 ? unitOfSymbol(name)?.symbol : undefined),
  );
  if (!symbol || per.includes(undefined)) return [];
  return [whole(words, "unit", [symbol, ...per].join("/"), { type: "unit", symbol, per: per as string[] })];
};

/** The sign between dimensions, and before a count: "three by two", "times three". */
export const times: Parser = (words) =>
  words.length === 1 && /^(?:by|times)$/.test(words[0]) ? [whole(words, "times", "x", { type: "times" })] : [];
