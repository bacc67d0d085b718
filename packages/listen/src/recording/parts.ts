import { MedpunctError } from "@medpunct/tagger";
import { adtsParts } from "./adts.js";
import { cutShort, damaged } from "./damage.js";
import { withIndexFirst } from "./index-first.js";
import { isCutShort, isOgg } from "./length.js";
import { checkMp3 } from "./mp3.js";
import { checkOgg } from "./ogg.js";
import { wavParts } from "./wav.js";
import { checkWebm } from "./webm.js";

/** A file as one or more that the decoder reads to their ends. Throws if its framing shows that sound is lost. */
export async function partsOf(file: Blob, format: string): Promise<Blob[]> {
  if (await isCutShort(file, format)) throw cutShort();
  if (format === "wav") return wavParts(file);
  if (format === "aac") return adtsParts(file);
  if (format === "webm") await checkWebm(file);
  if (format === "mp3") await checkMp3(file);
  if (isOgg(format)) await checkOgg(file);
  if (format !== "m4a") return [file];
  const indexed = await withIndexFirst(file).catch((error: unknown): undefined => {
    if (error instanceof MedpunctError) throw error;
  });
  if (!indexed) throw damaged("its end or its index is missing");
  return [indexed];
}
