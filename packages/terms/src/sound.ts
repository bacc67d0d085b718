/** English spelling to rough sounds, in order. `C`, `S` and `T` stand for "ch", "sh" and "th". */
const SPELLINGS: readonly (readonly [RegExp, string])[] = [
  [/[^a-z \n-]/g, ""],
  [/\b[kgp](?=n)|\bp(?=[st])|\bw(?=r)|(?<=m)b\b|(?<=[rw])h|(?<=[iu])gh/g, ""],
  [/\bx/g, "s"],
  [/sh|(?:ss|[tcs])i(?=on|al|ous|an|ent)/g, "S"],
  [/t?ch/g, "C"],
  [/ph/g, "f"],
  [/th/g, "T"],
  [/s?c(?=[eiy]|[ao]e)|z/g, "s"],
  [/x/g, "ks"],
  [/qu/g, "kw"],
  [/[cq]/g, "k"],
  [/d?g(?=[eiy])/g, "j"],
  [/(?<=[^aeiouyl -])le\b/g, "el"],
  [/(?<=[aeiouy][^aeiouy \n-]{1,3})e(?=\b|(?<![sSCj]e)s\b|(?<![td]e)d\b)/g, ""],
  [/[ao]e/g, "e"],
  [/[ae][iy]/g, "a"],
  [/e[ea]|ie|y/g, "i"],
  [/o[ou]|e[wu]|ue/g, "u"],
  [/a[uw]|o[aw]/g, "o"],
  [/[ -]/g, ""],
  [/(.)\1+/g, "$1"],
];

/** Every sound that `soundOf` writes. */
export const SOUNDS: string = "aeioubpfvdtTkgCsSjmnlrhw";
export const VOWELS: string = "aeiou";
/** Consonants that recognisers take for each other. */
export const CONSONANT_FAMILIES: readonly string[] = ["bp", "fv", "dtT", "kgC", "sSj", "mn", "l", "r"];

/** How lower-case words sound when run together: "met formin" and "metformin" give the same. Lines stay apart. */
export function soundOf(words: string): string {
  let sound = words;
  for (const [pattern, replacement] of SPELLINGS) sound = sound.replace(pattern, replacement);
  return sound;
}

/** The sounds of two words as one, in which a sound that ends one and starts the other is said once. */
export const runTogether = (first: string, second: string): string =>
  first + (first[first.length - 1] === second[0] ? second.slice(1) : second);

const FAMILY_OF = Uint8Array.from(
  { length: 128 },
  (_, code: number) => 1 + CONSONANT_FAMILIES.findIndex((family) => family.includes(String.fromCharCode(code))),
);

/** The families of a sound's consonants, numbered from 1. An "r" before no vowel is left out, as many speakers do. */
export function skeletonOf(sound: string): number[] {
  const skeleton: number[] = [];
  for (let i = 0; i < sound.length; i++) {
    const family = FAMILY_OF[sound.charCodeAt(i)];
    const isSilent = sound[i] === "r" && !VOWELS.includes(sound[i + 1] ?? "-");
    if (family > 0 && !isSilent) skeleton.push(family);
  }
  return skeleton;
}
