import type { ReportWord } from "./types.js";

/** A stretch of the report: `start` and `end` are offsets in the input, `textStart` and `textEnd` in the report's text. */
export interface Span {
  start: number;
  end: number;
  textStart: number;
  textEnd: number;
}

/** From one heading to the next. Text before the first heading is a section with an empty `heading`. */
export interface Section extends Span {
  heading: string;
}

export interface Outline {
  text: string;
  sentences: Span[];
  sections: Section[];
}

export function joinWords(words: readonly ReportWord[]): string {
  let text = "";
  for (const word of words) text += word.written + word.after;
  return text;
}

/** Makes a function that takes a report's words, in any number of calls, and returns its outline so far. */
export function createOutliner(): (words: readonly ReportWord[]) => Outline {
  const outline: Outline = { text: "", sentences: [], sections: [] };
  let sentence: Span | undefined;
  let inHeading = false;
  return (words: readonly ReportWord[]): Outline => {
    let textStart = outline.text.length;
    for (const word of words) {
      const { start, end, mark } = word;
      const textEnd = textStart + word.written.length;
      let section = outline.sections.at(-1);
      if (!section || (word.heading && !inHeading)) {
        section = { heading: "", start, end, textStart, textEnd };
        outline.sections.push(section);
      }
      if (word.heading) section.heading += word.text + (mark === "NONE" ? word.after : "");
      inHeading = word.heading === true && mark === "NONE";
      const isListNumber = !sentence && /^\d{1,2}$/.test(word.text);
      if (!sentence) {
        sentence = { start, end, textStart, textEnd };
        outline.sentences.push(sentence);
      }
      sentence.end = section.end = end;
      sentence.textEnd = section.textEnd = textEnd;
      if ((mark === "PERIOD" && !isListNumber) || (mark === "COLON" && word.heading) || word.break !== "NONE")
        sentence = undefined;
      textStart = textEnd + word.after.length;
    }
    outline.text += joinWords(words);
    return outline;
  };
}
