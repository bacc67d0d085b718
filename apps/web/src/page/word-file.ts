import { toReport } from "@medpunct/revision";
import { type Clinic, fetchTemplate } from "./clinic.js";
import type { Note } from "./work.js";

/** The report as a Word file, on the clinic's letterhead if it has one. */
export async function toWord({ revision }: Note, clinic: Clinic): Promise<BlobPart | undefined> {
  const { toDocx } = await import("@medpunct/report/docx");
  const template = clinic.template ? await fetchTemplate() : undefined;
  return (await toDocx(toReport(revision), { template })) as Uint8Array<ArrayBuffer>;
}
