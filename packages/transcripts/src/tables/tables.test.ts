import { expect, test } from "vitest";
import { readTranscript, streamTranscript } from "../index.js";

const HEARD = [
  { text: "no pain, she says", startTime: 0, endTime: 1.5 },
  { text: '"rest" now', startTime: 1.5, endTime: 4 },
];

test.each([
  ["Whisper's TSV", 'start\tend\ttext\n0\t1500\tno pain, she says\n1500\t4000\t"rest" now\n'],
  ["a sep= line", 'sep=;\r\nStart;End;Text\r\n0;1,5;no pain, she says\r\n1,5;4;"""rest"" now"\r\n;;\r\n'],
  [
    "clock times",
    '"Speaker","Start Time","End Time","Text"\nA,00:00:00,00:00:01.5,no pain, she says\nB,0:01.5,0:04,"""rest"" now"',
  ],
  ["a title row", 'Clinic export, May,,\n,,\nstart,end,text\n0,1.5,"no pain, she says"\n1.5,4,"""rest"" now"', "a.csv"],
])("a table with %s is read, whole or a character at a time", async (_, content, name) => {
  expect(readTranscript(content)).toMatchObject({ format: "csv", segments: HEARD });
  const segments = [];
  for await (const event of streamTranscript([...content], { name })) segments.push(...event.segments);
  expect(segments).toMatchObject(HEARD);
});

test("rows with no times are dictations of their own, and other columns are told of", () => {
  const notices = [];
  const { segments } = readTranscript("id,text\n7,no pain\n8,rest", {
    name: "a.csv",
    onNotice: (notice) => notices.push(notice),
  });
  expect([segments, notices]).toEqual([
    [{ text: "no pain" }, { text: "\n\nrest" }],
    [expect.stringMatching(/columns: 1/)],
  ]);
});

test.each([
  ["sep=,\nno,pain\n", /no column headed "text"/],
  ["no\tNONE\t-\npain\tPERIOD\t-\n", /no column headed "text"/],
  ['start,text\n0,"no pain\n1,rest', /Row 2.*quote/],
  ["start,text\n2026-03-14,no pain", /Row 2.*time/],
  ["text,start\nno pain, she says,0", /Row 2.*2 cells/],
])("%j is refused by its cause", (content, message) => {
  expect(() => readTranscript(content, { name: "a.tsv" })).toThrow(message);
});

test.each([["start aspirin, stop warfarin\nrest, ice"], ["text\nher tomorrow"], ["no pain\nrest, ice\n", "a.csv"]])(
  "%j is prose",
  (content, name) => {
    expect(readTranscript(content, { name }).format).toBe("text");
  },
);
