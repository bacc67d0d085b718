import { MedpunctError, type Segment, unlessAborted, wholeNumber } from "@medpunct/tagger";
import { createMessageReader } from "@medpunct/transcripts/streams";
import { encodeWav } from "./audio/samples.js";
import { checkTypes } from "./checks.js";
import { isMadeUp } from "./made-up.js";
import { abortSignalOf, type RecognizeOptions, type Recognizer, SAMPLE_RATE } from "./recognizer.js";

export interface RemoteOptions {
  /** Sent as a bearer token. */
  key?: string;
  /** Milliseconds to wait for one passage. Default five minutes. */
  timeout?: number;
}

const LOOPBACK = /^(?:localhost|127(?:\.\d+){3}|\[::1\])$/;

function parseUrl(url: string | URL): URL {
  const parsed = URL.canParse(url) ? new URL(url) : undefined;
  if (!parsed || !/^https?:$/.test(parsed.protocol))
    throw new MedpunctError("BAD_OPTION", "A recogniser's URL must look like http://localhost:8000/v1.");
  if (parsed.username || parsed.password)
    throw new MedpunctError("BAD_OPTION", "Leave the password out of the URL, and set MEDPUNCT_RECOGNIZER_KEY.");
  return parsed;
}

/** The host that a URL names, unless it is this machine. */
export function otherMachine(url: string | URL): string | undefined {
  const { host, hostname } = parseUrl(url);
  return LOOPBACK.test(hostname) ? undefined : host;
}

/** The routes that a URL may mean, likeliest first. whisper.cpp serves the protocol at `/inference`. */
function routesOf({ pathname }: URL): string[] {
  const path = pathname.replace(/\/+$/, "");
  if (path === "") return ["/v1/audio/transcriptions", "/inference"];
  return [path.endsWith("/v1") ? `${path}/audio/transcriptions` : path];
}

const REMEDIES: Readonly<Record<number, string>> = {
  400: "Check the model's name, which goes in the URL as ?model=NAME.",
  401: "Set MEDPUNCT_RECOGNIZER_KEY to its key.",
  403: "Check MEDPUNCT_RECOGNIZER_KEY.",
  404: "Check the URL's path, and the model's name, which goes in the URL as ?model=NAME.",
  413: "Let it take uploads of 1 MB.",
  422: "Check the model's name, which goes in the URL as ?model=NAME.",
  429: "It is busy, or its quota is spent. Try again later.",
};

const isRedirect = (status: number): boolean => status === 0 || (status >= 300 && status < 400);
/** `hasWorked`: it has taken the same request with other audio, so the URL and the model's name are right. */
function remedyFor(status: number, hasWorked: boolean): string {
  if (isRedirect(status)) return "Audio goes only where you name, so give the URL that it redirects to.";
  if (hasWorked && [400, 404, 422].includes(status)) return "It took earlier audio, so see its log.";
  return REMEDIES[status] ?? "See its log.";
}

const RETRIES = 3;
const LONGEST_WAIT = 30;
const mayPass = (status: number): boolean => [408, 429, 500, 502, 503, 504].includes(status);

/** The codes of a connection that was made, and then dropped. */
const DROPPED = ["UND_ERR_SOCKET", "ECONNRESET", "EPIPE"];

function waitToRetry(attempt: number, signal?: AbortSignal, response?: Response): Promise<void> {
  const asked = Number(response?.headers.get("Retry-After") ?? Number.NaN);
  const seconds = asked >= 0 ? Math.min(asked, LONGEST_WAIT) : 2 ** attempt / 2;
  let timer: ReturnType<typeof setTimeout>;
  const waiting = new Promise<void>((resolve): void => {
    timer = setTimeout(resolve, 1000 * seconds);
  });
  return unlessAborted(waiting, signal).finally((): void => clearTimeout(timer));
}

/** The segments of a reply, or undefined if it is no transcription. */
function readReply(body: string, type: string): Segment[] | undefined {
  if (type.startsWith("text/plain") && !body.trimStart().startsWith("{")) return [{ text: body.trim() }];
  try {
    const reply = JSON.parse(body);
    if (reply.error) return undefined;
    if (!reply.segments?.length && !reply.words?.length) return [{ text: reply.text.trim() }];
    const event = createMessageReader("whisper")(reply);
    if (!("segments" in event)) return undefined;
    return event.segments.filter((segment: Segment): boolean => !isMadeUp(segment));
  } catch {
    return undefined;
  }
}

/**
 * A server that speaks OpenAI's transcription protocol. The URL is the server's, its `/v1`, or the route itself,
 * and `?model=NAME` chooses the model. Errors never quote the server, whose words might hold the patient's.
 */
export function createRemoteRecognizer(url: string | URL, { key, timeout = 300_000 }: RemoteOptions = {}): Recognizer {
  const target = parseUrl(url);
  checkTypes("string", { key });
  wholeNumber("timeout, in milliseconds,", timeout, 1);
  const model = target.searchParams.get("model") ?? "whisper-1";
  target.searchParams.delete("model");
  /** The ways to ask, best first. Only `verbose_json` has times, and not every model gives it. */
  let ways = routesOf(target).flatMap((route) => ["verbose_json", "json"].map((format) => ({ route, format })));
  let hasWorked = false;
  const failure = (what: string): MedpunctError =>
    new MedpunctError("NO_RUNTIME", `The recogniser at ${target.host} ${what}`);

  function formOf(samples: Float32Array, format: string, { prompt, language = "en" }: RecognizeOptions): FormData {
    const form = new FormData();
    form.set("file", new Blob([encodeWav(samples, SAMPLE_RATE)], { type: "audio/wav" }), "audio.wav");
    for (const [name, value] of Object.entries({ model, language, prompt, response_format: format }))
      if (value) form.set(name, value);
    for (const unit of format === "verbose_json" ? ["word", "segment"] : [])
      form.append("timestamp_granularities[]", unit);
    return form;
  }

  /** The response and its body, or undefined if the connection was dropped. */
  async function post(route: string, form: FormData, signal?: AbortSignal): Promise<[Response, string] | undefined> {
    const late = AbortSignal.timeout(timeout);
    try {
      const response = await fetch(target.origin + route + target.search, {
        method: "POST",
        body: form,
        headers: key ? { Authorization: `Bearer ${key}` } : {},
        redirect: "manual",
        signal: signal ? AbortSignal.any([signal, late]) : late,
      });
      return [response, await response.text()];
    } catch (error) {
      signal?.throwIfAborted();
      if (late.aborted) throw failure(`gave no answer in ${timeout / 1000} seconds. See its log.`);
      const code = (error as { cause?: { code?: string } }).cause?.code ?? "no connection";
      if (DROPPED.includes(code)) return undefined;
      throw failure(`cannot be reached (${code}). Start it, or check the URL.`);
    }
  }

  return {
    async recognize(samples: Float32Array, options: RecognizeOptions = {}): Promise<Segment[]> {
      const signal = abortSignalOf(options.signal);
      let untried = ways;
      for (let retries = 0; ; ) {
        const [way, ...others] = untried;
        const answer = await post(way.route, formOf(samples, way.format, options), signal);
        if (!answer) {
          if (retries === RETRIES) throw failure("keeps dropping the connection. Check the URL, and see its log.");
          await waitToRetry(retries++, signal);
          continue;
        }
        const [response, body] = answer;
        const { ok, status, headers } = response;
        if (ok) {
          [ways, hasWorked] = [[way], true];
          const segments = readReply(body, headers.get("Content-Type") ?? "");
          if (segments) return segments;
          throw failure("answered with something other than a transcription. Check the URL, and see its log.");
        }
        if (mayPass(status) && retries < RETRIES) await waitToRetry(retries++, signal, response);
        else if (status === 404) untried = others.filter(({ route }): boolean => route !== way.route);
        else untried = others.filter(({ route }): boolean => route === way.route && [400, 422].includes(status));
        if (untried.length === 0) throw failure(`answered with status ${status}. ${remedyFor(status, hasWorked)}`);
      }
    },
  };
}
