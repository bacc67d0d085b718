import { badOption } from "./checks.js";

/** The parts of a house style that a recogniser can use. */
export interface Vocabulary {
  terms?: readonly { write: string }[];
  headings?: readonly { name: string }[];
}

/** Common headings and commands, by language. They are whole sentences, since Whisper copies a list's full stops. */
const COMMON: Readonly<Record<string, readonly string[]>> = {
  en: [
    "Medical dictation, with chief complaint, history of present illness, past medical history, medications, allergies, review of systems, physical examination, findings, impression, and assessment and plan.",
    "The doctor may say comma, colon, period, full stop, new line or new paragraph.",
  ],
};

/** Whisper reads 224 tokens of a prompt, and a medical term takes one for every three letters or so. */
const LONGEST = 600;

/** One field of each item of a style's list. */
function textsOf<Field extends string>(name: string, items: readonly Record<Field, string>[], field: Field): string[] {
  if (Array.isArray(items) && items.every((item): boolean => typeof item?.[field] === "string"))
    return items.map((item): string => item[field]);
  throw badOption(`A style's ${name} must be a list of objects such as { ${field}: "…" }.`);
}

/** A prompt of the style's terms and headings, and of common headings if those leave room. */
export function promptOf({ terms = [], headings = [] }: Vocabulary = {}, language: string = "en"): string {
  let room = LONGEST;
  const fits = (text: string): boolean => {
    if (text.length + 2 > room) return false;
    room -= text.length + 2;
    return true;
  };
  const own = [...new Set([...textsOf("terms", terms, "write"), ...textsOf("headings", headings, "name")])].filter(
    fits,
  );
  return [...(COMMON[language] ?? []).filter(fits), ...(own.length > 0 ? [`${own.join(", ")}.`] : [])].join(" ");
}
