import { formatScores, type MarkScores } from "@medpunct/evaluate";

/** The card of a model that a user trained. What its sources allow is for them to add. */
export function writeCard(
  name: string,
  description: string,
  dev?: MarkScores,
  scoredOn: string = "the held-out text that its settings were tuned on",
): string {
  return [
    `# ${name}\n`,
    `${description}\n`,
    "This folder holds words from the text it was trained on. Guard it as you guard that text, and add that text's source and licence here before you share it. Its output is a draft for a person to review.\n",
    ...(dev ? [`## Marks on ${scoredOn}\n`, formatScores(dev)] : []),
  ].join("\n");
}
