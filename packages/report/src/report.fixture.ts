import { treeOf } from "./index.js";

const HEADING = { mark: "COLON", heading: true };
export const words = [
  ["Seen.", { break: "PARAGRAPH" }],
  ["PLAN:", { ...HEADING, break: "LINE" }],
  ["Diet:", { ...HEADING, subheading: true, break: "LINE" }],
  ["3.", { role: "item", continues: true }],
  ["<b>&\x01.", { break: "LINE", review: "doubt", severity: "low", probability: 0.4 }],
  ["4.", { role: "item", continues: true }],
  ["=Rest.", { break: "PARAGRAPH", review: "number", severity: "high", alternative: { text: "<i>", edits: [] } }],
  ["ODDS:", HEADING],
].map(([written, own], i) => ({
  written,
  text: written.slice(0, -1),
  after: { LINE: "\n", PARAGRAPH: "\n\n" }[own.break] ?? " ",
  start: i,
  end: i + 1,
  mark: "PERIOD",
  break: "NONE",
  probability: 1,
  ...own,
}));
export const report = { words, tree: treeOf(words) };
