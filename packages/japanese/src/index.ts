export { readLabels } from "./labels.js";
export { createJapanese, loadLanguage, readExample, trainLanguage } from "./language.js";
export { analyze, type Morpheme } from "./morphemes.js";
export { loadParser, type ParsedMorpheme, type Parser, parse, saveParser } from "./parser.js";
export { type ParserScores, scoreParser, trainParser } from "./train-parser.js";
export { readTreebank, type TreebankText } from "./treebank.js";
