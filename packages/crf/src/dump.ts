import type { Crf } from "./model.js";

/** The transitions and each label's strongest features, as readable text. */
export function dumpCrf({ labels, features, weights, transitions }: Crf, top: number = 20): string {
  const line = (weight: number, name: string): string => `${weight.toFixed(3).padStart(9)}  ${name}`;
  const lines = [`${labels.length} labels, ${features.size} features`, "", "transitions"];
  for (const [i, weight] of transitions.entries()) {
    lines.push(line(weight, `${labels[Math.floor(i / labels.length)]} -> ${labels[i % labels.length]}`));
  }
  for (const [column, label] of labels.entries()) {
    const strongest = [...features]
      .map(([name, row]) => ({ name, weight: weights[row * labels.length + column] }))
      .filter(({ weight }) => weight !== 0)
      .sort((a, b) => Math.abs(b.weight) - Math.abs(a.weight))
      .slice(0, top);
    lines.push("", label, ...strongest.map(({ name, weight }): string => line(weight, name)));
  }
  return `${lines.join("\n")}\n`;
}
