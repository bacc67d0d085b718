/** Teams leaves out leading zeros: `0:1:2.100`. */
export const TIME: string = String.raw`(?:\d+:)?\d{1,2}:\d{1,2}(?:[.,]\d{1,3})?`;
export const TIMING: RegExp = new RegExp(String.raw`^\s*(${TIME})\s*-->\s*(${TIME})((?:\s+\S+:\S+)*)\s*$`);
/** YouTube's SBV is SRT with a comma for the arrow, and no numbers: `0:00:01.000,0:00:02.500`. */
export const SBV_TIMING: RegExp = /^(\d+:\d\d:\d\d\.\d{3}),(\d+:\d\d:\d\d\.\d{3})\s*$/;

/** Seconds from a clock's time, such as `00:01:05.5`. */
export const toSeconds = (time: string): number =>
  Math.round(
    time
      .replace(",", ".")
      .split(":")
      .reduce((total: number, part: string): number => total * 60 + Number(part), 0) * 1000,
  ) / 1000;
