import type { HouseStyle } from "@medpunct/model";

/** The styles that ship. Either is a good start for a clinic's own. */
export const HOUSE_STYLES: Readonly<Record<"us" | "uk", HouseStyle>> = {
  us: { titleDot: true, latinDots: true, dateOrder: "month-first", serialComma: true },
  uk: {
    titleDot: false,
    latinDots: false,
    dateOrder: "day-first",
    serialComma: false,
    terms: [
      { write: "co-codamol", said: ["co codamol"] },
      { write: "co-amoxiclav", said: ["co amoxiclav"] },
      { write: "co-dydramol", said: ["co dydramol"] },
      { write: "U&Es", said: ["u and es", "u and e's", "u and e s"] },
      { write: "A&E", said: ["a and e"] },
      ...["GP", "NHS", "FBC", "LFTs", "TFTs", "MSU", "ECG", "DVLA"].map((write: string) => ({ write })),
    ],
  },
};
