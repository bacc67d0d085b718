import { isFillerSound, readWords, spellNumber, type Word } from "@medpunct/normalize";
import { type Heard, MISHEARD } from "@medpunct/spoken/tagging";
import { glyphsOf } from "@medpunct/tagger";
import type { Random } from "../random.js";
import { createVoice } from "./say-word.js";
import { span, type Tagged } from "./tagged.js";

export type Utterance = (Tagged & Heard)[];

const HEARD_AS = (glyph: string): string[] =>
  [...MISHEARD].filter(([, { close }]) => close === glyph).map(([phrase]) => phrase);
const MARK = new RegExp(`[${glyphsOf("glyph")}]`);
const ZEROS = [["zero"], ["zero", "zero", "oh"], ["zero", "oh"], ["zero", "o"]];
const BRITISH_ZEROS = [
  ["nought", "nought", "oh", "zero"],
  ["zero", "oh"],
];
/** In a template, `[[new_line]]` is a command that is always said. */
const SCRIPTED = /^\[\[/;

/** Reads a written report aloud as one speaker would, with the tags that would write it back. It has no fillers, since the tagger sees none. */
export function sayText(text: string, random: Random): Utterance {
  const british = random.chance(0.3);
  const typed = random.chance(0.15);
  const say = createVoice(
    {
      british,
      typed,
      zeros: random.pick(british ? BRITISH_ZEROS : ZEROS),
      clips: random.pick([0, 0.3, 0.9]),
      spells: random.pick([0, 0.3, 0.7, 0.95]),
    },
    random,
  );
  const commandRate = random.pick([0, 0, 0, 0.15, 0.3, 0.6, 0.95]);
  const next = random.chance(0.3) ? "next" : "new";
  const bracket = random.pick(british ? ["bracket", "brackets"] : ["parenthesis", "parentheses", "paren", "bracket"]);
  const listing = random.pick(["number", "number", "number", "next", "bare", "bullet"]);
  const marks: Record<string, () => string> = {
    ".": () => (british ? "full stop" : "period"),
    ",": () => (typed && random.chance(0.25) ? random.pick(HEARD_AS(",")) : "comma"),
    ":": () => (typed && random.chance(0.1) ? random.pick(HEARD_AS(":")) : "colon"),
    ";": () => random.pick(["semicolon", "semicolon", "semi colon"]),
    "?": () => "question mark",
    "!": () => `exclamation ${british ? "mark" : random.pick(["mark", "point"])}`,
  };
  const heard: Utterance = [];
  const add = (words: readonly Tagged[], mark: Word["mark"] = "NONE"): void => {
    for (const [i, word] of words.entries())
      heard.push({ ...word, mark: typed && i === words.length - 1 ? mark : "NONE" });
  };
  /** A recogniser that writes marks puts its own around a command. */
  const command = (phrase: string): void =>
    add(span("command", phrase.split(" ")), random.pick(["NONE", "COMMA", "PERIOD", "PERIOD"]));
  const saysEnclosures = commandRate > 0 && random.chance(0.8);

  const words = readWords(text);
  for (const [i, word] of words.entries()) {
    const opensLine = i === 0 || word.breakBefore !== "NONE";
    const isHeading =
      /^[^a-z]+$/.test(word.text) && (word.mark === "COLON" || /^[A-Z]{2,}$/.test(words[i + 1]?.text ?? ""));
    if (SCRIPTED.test(word.lead)) {
      command(word.text.replaceAll("_", " "));
      continue;
    }
    const isItem =
      /^\d\d?$/.test(word.text) &&
      word.trail === "." &&
      (opensLine || words[i - 1].mark !== "NONE") &&
      (opensLine || /^[A-Z]/.test(words[i + 1]?.text ?? "")) &&
      (opensLine || Number(word.text) < 9);
    if (i > 0 && opensLine && random.chance(commandRate * (isItem ? 0.4 : 1))) {
      command(
        isHeading && random.chance(0.1)
          ? `${next} heading`
          : `${next} ${word.breakBefore === "LINE" ? "line" : random.pick(british ? ["paragraph", "paragraph", "para"] : ["paragraph"])}`,
      );
    }
    if (isItem) {
      if (listing === "bullet")
        for (const phrase of random
          .pick(["bullet point", "next bullet", "new bullet", "bullet", "new line, hyphen"])
          .split(", "))
          command(phrase);
      else if (listing === "next" && (word.text !== "1" || random.chance(0.3)))
        command(random.chance(0.85) ? "next number" : "next item");
      else
        add(
          span("item", [
            ...(listing === "bare" ? [] : ["number"]),
            ...(typed && random.chance(0.5) ? [word.text] : spellNumber(Number(word.text))),
          ]),
          random.pick(["COMMA", "PERIOD", "NONE"]),
        );
      continue;
    }
    if (!word.text || isFillerSound(word.text.toLowerCase())) continue;
    if (saysEnclosures && word.lead.includes("(")) command(`open ${bracket}`);
    if (saysEnclosures && /["“]/.test(word.lead))
      command(random.pick(["quote", "open quote", "open quotes", "begin quote"]));
    if (word.lead.includes("?")) command("question mark");
    const glyph = MARK.exec(word.trail)?.[0];
    const saysMark =
      glyph !== undefined && random.chance(glyph === "?" || glyph === "!" ? 0.4 + commandRate : commandRate);
    add(
      say(word.text, word.lead || words[i - 1]?.trail ? "" : (words[i - 1]?.text ?? ""), isHeading),
      saysMark ? random.pick(["NONE", "COMMA", word.mark]) : word.mark,
    );
    if (saysEnclosures && /["”]/.test(word.trail))
      command(random.pick(["unquote", "unquote", "close quote", "close quotes", "end quote"]));
    if (saysEnclosures && word.trail.includes(")"))
      command(`${random.pick(["close", "close", "closed", "end"])} ${bracket}`);
    if (glyph && saysMark) command(marks[glyph]());
  }
  return heard;
}
