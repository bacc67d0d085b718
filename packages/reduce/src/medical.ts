/*! The word list is fitted on public corpora, which model/CARD.md in @medpunct/reduce credits. */
import saved from "../model/medical.json";
import { loadReducer, type Reducer } from "./reducer.js";

/** A reducer that keeps the words that are common in English medical text. Give it words in lower case. */
export const medicalReducer: Reducer = loadReducer(saved);
