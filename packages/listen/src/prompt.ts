/** The parts of a house style that a recogniser can use. */
export interface Vocabulary {
  terms?: readonly { write: string }[];
  headings?: readonly { name: string }[];
}

const COMMON_HEADINGS: Readonly<Record<string, readonly string[]>> = {
  en: [
    "Chief complaint",
    "History of present illness",
    "Past medical history",
    "Medications",
    "Allergies",
    "Review of systems",
    "Physical examination",
    "Findings",
    "Impression",
    "Assessment and plan",
  ],
};

/** Whisper reads 224 tokens of a prompt, and a medical term takes one for every three letters or so. */
const LONGEST = 600;

/** A prompt of the style's terms, then its headings, then common ones, for as long as there is room. */
export function promptOf({ terms = [], headings = [] }: Vocabulary = {}, language: string = "en"): string {
  let room = LONGEST;
  const seen = new Set<string>();
  const fits = (text: string): boolean => {
    if (seen.has(text.toLowerCase()) || text.length + 2 > room) return false;
    seen.add(text.toLowerCase());
    room -= text.length + 2;
    return true;
  };
  const listed = terms.map(({ write }): string => write).filter(fits);
  const titles = [...headings.map(({ name }): string => name), ...(COMMON_HEADINGS[language] ?? [])].filter(fits);
  return [...titles, listed.join(", ")]
    .filter(Boolean)
    .map((sentence: string): string => `${sentence}.`)
    .join(" ");
}
