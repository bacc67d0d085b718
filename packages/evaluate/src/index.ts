export { type MarkScores, type Score, scoreLabels, scoreMarks } from "./scores.js";
