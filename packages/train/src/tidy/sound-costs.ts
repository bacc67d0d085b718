import { CONSONANT_FAMILIES, GAP, placeOf, SOUNDS, soundOf, VOWELS, WIDTH } from "@medpunct/terms/fitting";
import { align, differencesOf, type Link } from "./align.js";
import { comparableWords, type Hearing } from "./heard.js";

const ROUNDS = 3;
/** How many sounds the first guess counts for. */
const GUESS_WEIGHT = 40;
/** Longer differences are passages that the recogniser lost or made up. */
const LONGEST_DIFFERENCE = 4;
const MOST_COST_A_SOUND = 1.6;
const LEAST_COST = 0.3;

/** Before any example: vowels change easily, consonants within their family, and "h", "w" and "r" come and go. */
function guessCost(said: string | undefined, heard: string | undefined): number {
  if (said === heard) return 0;
  if (said === undefined || heard === undefined) return `${VOWELS}hwr`.includes((said ?? heard) as string) ? 3 : 4;
  if (VOWELS.includes(said) && VOWELS.includes(heard)) return 2;
  return CONSONANT_FAMILIES.some((family) => family.includes(said) && family.includes(heard)) ? 2.8 : 5.5;
}

/** The sounds of what was said and heard, wherever a few words differ. */
function mishearingsOf({ spoken, heard }: Hearing): [string, string][] {
  const [said, got] = [comparableWords(spoken), comparableWords(heard)];
  return differencesOf(said, got).flatMap(({ from, to, otherFrom, otherTo }): [string, string][] => {
    const sides = [said.slice(from, to), got.slice(otherFrom, otherTo)];
    const isOfWords = sides.every(
      (words) => words.length <= LONGEST_DIFFERENCE && /^[a-z' ]{4,}$/.test(words.join(" ")),
    );
    return isOfWords ? [[soundOf(sides[0].join(" ")), soundOf(sides[1].join(" "))]] : [];
  });
}

/** Learns how each sound is misheard, by aligning examples under the costs so far and counting. */
export function fitSoundCosts(hearings: readonly Hearing[]): number[] {
  const guess = Array.from({ length: WIDTH * WIDTH }, (_, cell) =>
    guessCost(SOUNDS[Math.floor(cell / WIDTH)], SOUNDS[cell % WIDTH]),
  );
  const examples = hearings.flatMap(mishearingsOf);
  let costs = guess;
  for (let round = 0; round < ROUNDS; round++) {
    const counts = guess.map((cost: number): number => GUESS_WEIGHT * Math.exp(-cost));
    for (const [said, heard] of examples) {
      const cellOf = (...[i, j]: Link): number =>
        (i === undefined ? GAP : placeOf(said, i)) * WIDTH + (j === undefined ? GAP : placeOf(heard, j));
      const { links, total } = align(said.length, heard.length, (i, j): number => costs[cellOf(i, j)]);
      if (total <= MOST_COST_A_SOUND * said.length) for (const link of links) counts[cellOf(...link)]++;
    }
    costs = counts.map((count: number, cell: number): number => {
      const [said, heard] = [Math.floor(cell / WIDTH), cell % WIDTH];
      // An added sound is set against the times that the same sound was really said.
      const usual = counts[(said === GAP ? heard : said) * (WIDTH + 1)];
      return said === heard ? 0 : Math.max(LEAST_COST, Math.log(usual / count) + (said === GAP ? 1 : 0));
    });
  }
  return costs.map((cost: number): number => Math.round(cost * 100) / 100);
}
