import type { Orthography } from "./orthography.js";

export interface Measures {
  /** Whether a lower-case word is a quantity: a number word, or digits such as `0.5`, `1,000` or `1-2`. */
  isQuantity(word: string): boolean;
  /** Whether a lower-case word measures a dose: `mg`, `mcg/kg`, `milligrams`, `tablets`. */
  isUnit(word: string): boolean;
  /** The value of a whole number up to twelve, in digits or as a lower-case word. */
  countOf(word: string): number | undefined;
}

const DIGITS = /^[<>~]?\.?\d[\d.,/-]*$/;

export function createMeasures(orthography: Orthography): Measures {
  const numbers = new Map(Object.entries(orthography.numbers));
  const units = new Set(orthography.units);
  return {
    isQuantity: (word) => DIGITS.test(word) || numbers.has(word),
    isUnit(word) {
      const slash = word.indexOf("/");
      return units.has(slash > 0 ? word.slice(0, slash) : word);
    },
    countOf(word) {
      const value = /^\d{1,2}$/.test(word) ? Number(word) : numbers.get(word);
      return value !== undefined && Number.isInteger(value) && value <= 12 ? value : undefined;
    },
  };
}
