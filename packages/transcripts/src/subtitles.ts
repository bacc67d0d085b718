export { type SubtitleWord, writeSubtitles } from "./subtitles/write.js";
