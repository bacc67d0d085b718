// What @medpunct/train needs to learn the habits of punctuation.
export { bandOf, HABITS_VERSION, type Habit, type Habits, PAUSE_BANDS } from "./habits.js";
export { CASE_SIGNS, createSignReader, MARK_SIGNS } from "./signs.js";
export { createSignWeigher, type Signs, signsOf } from "./weighing.js";
