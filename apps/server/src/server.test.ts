import { once } from "node:events";
import { request } from "node:http";
import { createRequire } from "node:module";
import { connect as connectTcp } from "node:net";
import { pathToFileURL } from "node:url";
import { expect, onTestFinished, test, vi } from "vitest";
import { WebSocket } from "ws";
// Worker threads load the built files.
import { startServer } from "../dist/index.js";

const pipeline = pathToFileURL(createRequire(import.meta.url).resolve("@medpunct/pipeline"));
/** A tagger that dies at "crash", throws at "throw", and at "hold" blocks its thread until the gate opens. */
const LOADER = `import { createPunctuator } from "${pipeline}";
export const loadPunctuator = (gate) => createPunctuator({ tagger: { outputs: { marks: ["NONE", "COMMA"] }, context: 1,
  tag: async (sequences) => sequences.map((tokens) => ({ marks: Float32Array.from(tokens.flatMap(({ text }) => {
    if (text === "crash") process.exit(1);
    if (text === "throw") throw new Error("Zebulon");
    if (text === "hold") { Atomics.add(gate, 1, 1); Atomics.wait(gate, 0, 0); }
    return text === "fever" ? [0, 1] : [1, 0];
  })) })) } });`;

async function serve(options) {
  const gate = new Int32Array(new SharedArrayBuffer(8));
  const open = () => Atomics.store(gate, 0, 1) && Atomics.notify(gate, 0);
  const server = await startServer({
    port: 0,
    workers: 2,
    loader: { module: `data:text/javascript,${encodeURIComponent(LOADER)}`, argument: gate },
    ...options,
  });
  onTestFinished(() => {
    open();
    return server.close();
  });
  const post = (body, init, query = "") =>
    fetch(`${server.url}/v1/punctuate${query}`, { method: "POST", body, ...init });
  const held = () => vi.waitUntil(() => Atomics.load(gate, 1) > 0, { timeout: 60_000 });
  return { ...server, post, open, held, get: (path) => fetch(server.url + path) };
}

async function connect(url, ...args) {
  const socket = new WebSocket(url.replace("http", "ws"), ...args);
  await once(socket, "open");
  const next = async () => JSON.parse((await once(socket, "message"))[0]);
  return { socket, next, send: (message) => socket.send(JSON.stringify(message)) ?? next() };
}

const JSON_TYPE = { headers: { "Content-Type": "application/json" } };

test("punctuates text and transcripts, as its OpenAPI document says", async () => {
  const { post, get } = await serve();
  const report = await (await post('{"text":" fever chills"}', JSON_TYPE)).json();
  const { schemas } = (await (await get("/openapi.json")).json()).components;
  expect([report.text, report.words[0].start]).toEqual(["Fever, chills.", 1]);
  expect(Object.keys(report).sort()).toEqual(schemas.Report.required.sort());
  expect(Object.keys(report.words[0])).toEqual(schemas.Word.required);
  expect((await (await post('{"text":"fever chills","case":false}')).json()).text).toBe("fever, chills.");
  expect(
    await (await post('{"segments":[{"text":"fever chills","start":0,"end":1}]}', JSON_TYPE, "?to=srt")).text(),
  ).toContain("00:00:01,000\nFever, chills.");
  expect(await (await get("/metrics")).text()).toContain(
    'medpunct_requests_total{route="/v1/punctuate",status="200"} 3',
  );
});

test("refuses what is malformed or too large, and never quotes it", async () => {
  const { post, get } = await serve();
  const answers = [
    ...["Zebulon", '{"text": Zebulon', '{"text": 5}', '{"Zebulon": 1}', "", '{"text":"a","case":"Zebulon"}'].map(
      (body) => [400, post(body, JSON_TYPE)],
    ),
    [400, post("a", {}, "?to=Zebulon")],
    [413, post("a".repeat(10_000_001))],
    [500, post("throw")],
    [404, get("/Zebulon")],
    [405, get("/v1/punctuate")],
  ];
  for (const [status, answer] of answers) {
    expect((await answer).status).toBe(status);
    expect((await (await answer).json()).error.message).toMatch(/^(?!.*Zebulon)./);
  }
  expect(await (await get("/metrics")).text()).not.toContain("Zebulon");
});

test("checks Host, Origin and the token", async () => {
  const { url, post, get } = await serve({ token: "secret", allowedOrigins: ["https://app.example.org"] });
  const status = async (headers) =>
    (
      await once(
        request(`${url}/v1/punctuate`, { method: "POST", headers: { Authorization: "Bearer secret", ...headers } }).end(
          "a",
        ),
        "response",
      )
    )[0].resume().statusCode;
  const cases = [
    {},
    { Origin: url },
    { Origin: "https://app.example.org" },
    { Host: "other.example.org" },
    { Origin: "https://other.example.org" },
    { Origin: "null" },
    { Authorization: "Bearer wrong" },
  ];
  expect(await Promise.all(cases.map(status))).toEqual([200, 200, 200, 403, 403, 403, 401]);
  expect([(await post("a")).status, (await get("/metrics")).status, (await get("/healthz")).status]).toEqual([
    401, 401, 200,
  ]);
  await expect(connect(`${url}/v1/stream`)).rejects.toThrow(/401/);
  await expect(
    connect(`${url}/v1/stream`, ["bearer", "secret"], { origin: "https://other.example.org" }),
  ).rejects.toThrow(/403/);
  expect((await connect(`${url}/v1/stream`, ["bearer", "secret"])).socket.protocol).toBe("bearer");
});

test("will not start off loopback without a token and TLS", async () => {
  await expect(serve({ host: "0.0.0.0", behindProxy: true })).rejects.toThrow(/bearer token/);
  await expect(serve({ host: "0.0.0.0", token: "secret" })).rejects.toThrow(/TLS/);
  await expect(serve({ tls: { cert: "no", key: "no" } })).rejects.toThrow(/PEM/);
});

test("long requests stall neither a short one nor the health check", async () => {
  const { post, get, open, held } = await serve();
  const long = [0, 1, 2].map(() => post(`hold ${"word ".repeat(8000)}`));
  await held();
  expect([(await post("a")).status, (await get("/healthz")).status]).toEqual([200, 200]);
  open();
  expect((await Promise.all(long)).map(({ status }) => status)).toEqual([200, 200, 200]);
});

test("a full queue gets 503, and closing finishes what is in flight", async () => {
  const { url, post, open, held, close } = await serve({ queue: 1 });
  const stream = await connect(`${url}/v1/stream`);
  await stream.send({ text: "fever chills" });
  const first = post("hold on");
  await held();
  const refused = await post("a");
  expect([refused.status, refused.headers.get("Retry-After")]).toEqual([503, "1"]);
  const [last, closed] = [stream.next(), close()];
  open();
  expect([(await (await first).json()).text, (await last).final]).toEqual(["Hold on.", "Fever, chills."]);
  await closed;
});

test("a dead worker is replaced", async () => {
  const { post, get } = await serve({ workers: 1 });
  expect([(await post("crash")).status, (await post("a")).status]).toEqual([500, 200]);
  expect(await (await get("/metrics")).text()).toContain("medpunct_worker_restarts_total 1");
});

test("a WebSocket takes words, hypotheses and a flush, and outlives a bad message", async () => {
  const { send } = await connect(`${(await serve()).url}/v1/stream?lookAhead=2`);
  expect(await send({ text: "fever chills and" })).toMatchObject({ final: "Fever, ", tail: "chills and", done: false });
  expect(await send({ partial: "a cuff" })).toMatchObject({ final: "", tail: "chills and a cuff" });
  expect((await send({ other: 1 })).error.code).toBe("BAD_INPUT");
  expect(await send({ text: "cough", flush: true })).toMatchObject({
    final: "chills and cough.",
    tail: "",
    done: true,
  });
  expect((await send({ text: "again", flush: true })).final).toBe("Again.");
  expect((await send({ text: "elle a une douleur dans le dos", flush: true })).notice).toContain("looks French");
});

test("a flush keeps a timed message's words, tails keep their times, and silence settles them", async () => {
  const { send, next } = await connect(`${(await serve()).url}/v1/stream?idleFlush=100`);
  expect(await send({ text: "no pain", start: 1, flush: true })).toMatchObject({ final: "No pain.", done: true });
  expect((await send({ text: "cough", start: 2, end: 3, speaker: "a" })).tailWords).toMatchObject([
    { startTime: 2, speaker: "a" },
  ]);
  expect(await next()).toMatchObject({ final: "Cough. ", tail: "", done: false });
});

test("options hold beside unknown keys, a text is never sniffed, and documents are served", async () => {
  const { post } = await serve();
  const rows = "a 1 0.00 0.24 the\na 1 0.24 0.40 end";
  expect((await (await post(JSON.stringify({ text: rows, id: 7, case: false }))).json()).text).toBe(
    `${rows.replace("\n", " ")}.`,
  );
  expect(await (await post("fine", {}, "?to=fhir&author=Practitioner/7")).json()).toMatchObject({
    author: [{ reference: "Practitioner/7" }],
  });
  const word = await (await post("fever chills", {}, "?to=docx")).arrayBuffer();
  expect((await (await post(word)).json()).text).toBe("Fever, chills.");
  const form = new FormData();
  form.set("text", "fine");
  expect((await (await post(form)).json()).error.message).toMatch(/multipart/);
});

test("an h2c upgrade is answered, a stalled body times out and keeps nobody out, and an idle connection cannot block closing", async () => {
  const { url, post, close } = await serve({ queue: 1, bodyTimeout: 1500 });
  const start = (headers) => request(`${url}/v1/punctuate`, { method: "POST", headers });
  const statusOf = async (sent) => (await once(sent, "response"))[0].resume().statusCode;
  const stalled = start({ "Content-Length": 99 }).on("error", () => {});
  stalled.write("a");
  const late = statusOf(stalled);
  expect([
    await statusOf(start({ Connection: "Upgrade", Upgrade: "h2c" }).end("a")),
    (await post("a")).status,
    await late,
  ]).toEqual([200, 200, 408]);
  const idle = connectTcp(new URL(url).port, "127.0.0.1");
  await once(idle, "connect");
  await post("a");
  await Promise.all([close(), once(idle.resume(), "close")]);
});

test("work stops when its client has left", async () => {
  const { post, get, open, held } = await serve({ workers: 1 });
  const leaving = new AbortController();
  const abandoned = post(`hold ${"word ".repeat(20_000)}crash`, { signal: leaving.signal }).catch(({ name }) => name);
  await held();
  leaving.abort();
  expect(await abandoned).toBe("AbortError");
  await get("/healthz");
  await get("/healthz");
  open();
  await vi.waitUntil(async () => (await (await get("/metrics")).text()).includes("medpunct_requests_in_flight 0"), {
    timeout: 60_000,
  });
  expect(await (await get("/metrics")).text()).toContain("medpunct_worker_restarts_total 0");
});

test("a client that is slow to read gets its whole reply within the grace period", async () => {
  const { url, close } = await serve({ grace: 60_000 });
  const reply = await fetch(`${url}/v1/punctuate`, { method: "POST", body: "word ".repeat(100_000) });
  const closed = close();
  expect((await reply.json()).words).toHaveLength(100_000);
  await closed;
});

test("stops after its grace period although a client never reads its reply", async () => {
  const { url, close, get } = await serve({ grace: 100 });
  const body = "word ".repeat(100_000);
  const deaf = connectTcp(new URL(url).port, "127.0.0.1").on("error", () => {});
  deaf.write(`POST /v1/punctuate HTTP/1.1\r\nHost: localhost\r\nContent-Length: ${body.length}\r\n\r\n${body}`);
  await once(deaf, "readable");
  await close();
  await expect(get("/healthz")).rejects.toThrow();
  deaf.destroy();
});
