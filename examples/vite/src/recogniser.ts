import type { Result } from "./messages.js";

const PHRASES = [
  "chief complaint chest pain",
  "history of present illness the patient is a fifty four year old man",
  "he denies fever chills or cough",
  "plan start aspirin eighty one milligrams daily",
];
const WORD_MS = 150;

/** Replays a dictation a word at a time. Put your own recogniser's results here. */
export async function* recognise(): AsyncGenerator<Result> {
  for (const phrase of PHRASES) {
    const words = phrase.split(" ");
    for (let count = 1; count <= words.length; count++) {
      await new Promise((resolve) => setTimeout(resolve, WORD_MS));
      yield { text: words.slice(0, count).join(" "), isFinal: count === words.length };
    }
  }
}
