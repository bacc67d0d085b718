import { MedpunctError, type Segment } from "@medpunct/tagger";
import type { Recognizer } from "./recognizer.js";

export const badOption = (message: string): MedpunctError => new MedpunctError("BAD_OPTION", message);

export const isRecognizer = (value: unknown): value is Recognizer =>
  typeof (value as Recognizer | undefined)?.recognize === "function";

/** Throws unless each option that is given is of this type. */
export function checkTypes(type: "string" | "function", options: Record<string, unknown>): void {
  for (const [name, value] of Object.entries(options))
    if (value !== undefined && value !== null && typeof value !== type) throw badOption(`${name} must be a ${type}.`);
}

const isSegment = (value: Segment | undefined): boolean => typeof value?.text === "string";
const timeOf = (time: number | undefined): number | undefined => (Number.isFinite(time) ? time : undefined);

/** What a recogniser gave, less any time that is no number: some give null for the end of a phrase that was cut off. */
export function checkSegments(segments: Segment[]): Segment[] {
  if (!Array.isArray(segments) || !segments.every(isSegment))
    throw badOption('A recogniser must give a list of segments, such as [{ text: "no fever" }].');
  return segments.map(
    (one: Segment): Segment => ({ ...one, startTime: timeOf(one.startTime), endTime: timeOf(one.endTime) }),
  );
}
