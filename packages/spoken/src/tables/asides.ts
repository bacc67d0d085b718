import { each, phrasesOf } from "./lists.js";

/**
 * What is said in a dictation and is no part of the report. `closing`: it ends the dictation. `last words`: the same,
 * but only where nothing follows. `stall`: the speaker is thinking. `spelling`: a name is spelled out.
 * `aside`: it is meant for whoever types.
 */
export type Aside = "closing" | "last words" | "stall" | "spelling" | "aside";

const THANKS = ", thank you, thank you very much, thanks, goodbye, bye";
const LEAD_INS = ", that's the, that is the, this is the, that's";
const TYPISTS = "typist, transcriptionist, transcriber";

const said = (kind: Aside, ...lists: string[]): [string, Aside][] =>
  lists.flatMap(phrasesOf).map((phrase: string) => [phrase, kind]);

export const ASIDES: ReadonlyMap<string, Aside> = new Map([
  ...said(
    "closing",
    each(LEAD_INS, "end of, end of the, end of this, end of my, end", "dictation", THANKS),
    each("dictation ends, this concludes the dictation, that concludes the dictation, this ends the dictation", THANKS),
  ),
  ...said("last words", each(LEAD_INS, "end of, end of the, end", "report, note, letter, recording", THANKS)),
  ...said(
    "stall",
    `let me see, let's see, let me see here, let me think, let me check, let me look, hang on, hang on a second,
    hang on a minute, hold on a second, hold on a minute, one moment, just a moment, just a second, bear with me, where was i`,
  ),
  ...said(
    "aside",
    TYPISTS,
    each("note to, note for, note to the, note for the, message for the", `${TYPISTS}, transcription, secretary, self`),
    each("secretary, transcription", "please, can, could"),
    each(
      "can you, could you, would you, can you please, could you please, can you just, could you just",
      `go back, type, put that, put this, put in, insert, fill in, bold, underline, change that, change the date, move that,
      add that, look up, check the spelling, copy and paste, paste, make that, make this, fix, correct`,
    ),
    each(
      "can you, could you, would you, can you please, could you please, please",
      "send a copy, send copies, send this, fax a copy, fax this, email a copy, email this, copy this, copy in, print this, cc",
    ),
    each(
      "go back",
      "up, and add, and change, and put, and insert, and delete, and fix, and correct, to the top, to the beginning, to the start, to the history, to the findings, to the impression",
    ),
    each(
      "please",
      "type, insert the, fill in, bold, underline, paste, put that, put this, leave blank, leave a blank, look up, mark this, flag this",
    ),
    // A normal that the style has is one span by now, so these name one that it lacks.
    each("insert, insert a, insert the, insert my, insert our", "normal, normals, standard, usual, template, macro"),
    each("don't, do not", "type, transcribe"),
    each(
      "put that, add that, put this, move that",
      "in bold, in capitals, in caps, at the top, under, in the history, in the impression, in the plan",
    ),
    "off the record, leave a blank, leave that blank, i'll spell, in bold please",
  ),
]);
