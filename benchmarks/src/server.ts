import { setTimeout as sleep } from "node:timers/promises";
import { createBackend } from "@medpunct/backend-onnx";
import { createPunctuator } from "@medpunct/pipeline";
import { type Benchmark, percentile, readSpoken, seconds, serve, shipped, show } from "./support.js";

const CLIENTS = 64;
const SECONDS = 60;

/** Each answer is compared with what the library gives for the same text. */
export const serverLoad: Benchmark = async (locate) => {
  const words = await readSpoken(locate("dictation/test.tsv.gz"));
  const punctuator = await createPunctuator({ model: await shipped("clinical"), backend: createBackend() });
  const texts = Array.from({ length: 100 }, (_, i): string => words.slice(900 * i, 900 * i + 50 + 9 * i).join(" "));
  const expected: string[] = [];
  for (const text of texts) expected.push((await punctuator.punctuate(text)).text);

  const { url, stop } = await serve();
  const post = async (text: string): Promise<string> =>
    (await (await fetch(`${url}/v1/punctuate`, { method: "POST", body: JSON.stringify({ text }) })).json()).text;
  const megabytes = async (): Promise<string> =>
    (
      Number(/^process_resident_memory_bytes (\d+)/m.exec(await (await fetch(`${url}/metrics`)).text())?.[1]) / 1e6
    ).toFixed(0);

  const times: number[] = [];
  const memory: string[] = [];
  let [sent, bad, isOver] = [0, 0, false];
  const clients = Array.from({ length: CLIENTS }, async (): Promise<void> => {
    while (!isOver) {
      const [i, start] = [sent++ % texts.length, performance.now()];
      if ((await post(texts[i]).catch(String)) !== expected[i]) bad++;
      times.push(performance.now() - start);
    }
  });
  while (memory.length < SECONDS / 10) memory.push(await sleep(10_000).then(megabytes));
  isOver = true;
  await Promise.all(clients);

  let isLongDone = false;
  const long = post(Array(4).fill(words.join(" ")).join(" ")).finally((): void => {
    isLongDone = true;
  });
  const [short, health]: number[][] = [[], []];
  while (!isLongDone) {
    short.push(1000 * (await seconds(() => post(texts[0]))));
    health.push(1000 * (await seconds(async () => (await fetch(`${url}/healthz`)).text())));
  }
  await long;
  stop();
  const spread = (values: number[]): string =>
    [0.5, 0.95].map((share: number): string => percentile(values, share).toFixed(0)).join(", ");
  show(`${CLIENTS} clients for ${SECONDS} s, with reports of 50 to 941 words`, [
    ["measure", "result"],
    ["requests", sent],
    ["wrong or lost", bad],
    ["ms, median and 95th percentile", spread(times)],
    ["resident MB, every 10 s", memory.join(", ")],
    [`a short request beside one of ${4 * words.length} words, ms`, spread(short)],
    ["the health check beside it, ms", spread(health)],
  ]);
  process.exitCode = bad > 0 ? 1 : 0;
};
