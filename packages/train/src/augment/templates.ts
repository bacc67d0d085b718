import { MedpunctError } from "@medpunct/tagger";
import { readTextFile } from "../corpus/documents.js";
import type { Random } from "../random.js";
import { type Lists, pickByRank } from "./lists.js";

/** Makes one text from the named rule. */
export type Generate = (rule: string, random: Random) => string;

const CHOICE = /\{([^{}]*)\}/;
/** `<rule>`, `<rule*2-5>` or `<10-99>`. */
const REFERENCE = /<(?:([A-Za-z][\w-]*)(?:\*(\d+)-(\d+))?|(\d+)-(\d+))>/g;

function parseRules(text: string): Map<string, string[]> {
  const rules = new Map<string, string[]>();
  let current: string[] = [];
  for (const line of text.split(/\r?\n/)) {
    if (line.startsWith("@")) {
      current = rules.get(line.slice(1).trim()) ?? [];
      rules.set(line.slice(1).trim(), current);
    } else if (line.trim() && !line.startsWith("#")) current.push(...line.trim().split(" ¦ "));
  }
  return rules;
}

/**
 * Reads template files. `@name` opens a rule, whose alternatives stand a line each or between ` ¦ `.
 * In them `{a|b}` is a choice, `<name>` a rule or a list, `<Name>` and `<NAME>` the same with
 * capitals, `<name*2-5>` several of it, `<1-9>` a number, and `\n` a line break.
 */
export async function readTemplates(paths: readonly string[], lists: Lists): Promise<Generate> {
  const rules = parseRules((await Promise.all(paths.map((path: string) => readTextFile(path)))).join("\n"));

  function choose(name: string, random: Random): string {
    const alternatives = rules.get(name);
    if (alternatives) return random.pick(alternatives);
    if (name === "given" || name === "family") return pickByRank(lists[name], random);
    if (name === "generic" || name === "brand") return random.pick(lists[name]);
    throw new MedpunctError("BAD_INPUT", `The templates have no rule "${name}". Add one, as @${name}.`);
  }

  function expand(name: string, random: Random): string {
    let text = choose(name.toLowerCase(), random);
    while (CHOICE.test(text)) text = text.replace(CHOICE, (_, choices: string) => random.pick(choices.split("|")));
    const between = (least: string, most: string): number =>
      Number(least) + random.below(Number(most) - Number(least) + 1);
    text = text.replace(REFERENCE, (_, rule, least = "1", most = "1", from, to): string =>
      rule
        ? Array.from({ length: between(least, most) }, () => expand(rule, random)).join(" ")
        : `${between(from, to)}`,
    );
    if (name === name.toUpperCase()) return text.toUpperCase();
    // `pH` and `eGFR` keep their form at the start of a sentence.
    return /^[A-Z]/.test(name) ? text.replace(/^[a-z](?![A-Z])/, (first) => first.toUpperCase()) : text;
  }

  return (rule, random) => expand(rule, random).replaceAll("\\n", "\n").replace(/ +/g, " ");
}
