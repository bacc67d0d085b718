import { createReadStream } from "node:fs";
import { HOUSE_STYLES } from "@medpunct/english";
import { withPath } from "@medpunct/files";
import type { HouseStyle } from "@medpunct/model";
import { decodeStream } from "@medpunct/transcripts/streams";

/** The style file that `adapt` leaves in a model's folder. */
export const STYLE_FILE: string = "style.yaml";

/** A shipped style by its name, or a style file. */
export async function loadStyle(name: string): Promise<HouseStyle> {
  if (Object.hasOwn(HOUSE_STYLES, name)) return HOUSE_STYLES[name as keyof typeof HOUSE_STYLES];
  return withPath(name, async (): Promise<HouseStyle> => {
    let text = "";
    for await (const piece of decodeStream(createReadStream(name))) text += piece;
    return (await import("@medpunct/english/style")).parseStyle(text);
  });
}
