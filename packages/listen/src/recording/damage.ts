import { MedpunctError } from "@medpunct/tagger";

export const damaged = (how: string): MedpunctError =>
  new MedpunctError(
    "BAD_INPUT",
    `The recording is damaged: ${how}. Copy it again, or save what is left of it: ffmpeg -i FILE rest.wav`,
  );

export const cutShort = (): MedpunctError => damaged("its end is missing");
export const holed = (): MedpunctError => damaged("a part of it cannot be read");
