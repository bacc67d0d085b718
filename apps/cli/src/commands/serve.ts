import { readFile } from "node:fs/promises";
import { basename } from "node:path";
import { loadStyle, withPath } from "@medpunct/pipeline/node";
import { type Command, defineCommand, usageError } from "../command.js";
import { findModel, loadPunctuator, MODEL_FLAGS, STYLE_FLAG } from "../load.js";
import { pageModels } from "../page-models.js";
import { listenerForServer, listenerOptions, RECOGNIZER_FLAG } from "../recordings.js";
import { say } from "../terminal.js";

const contentOf = (path: string): Promise<Buffer> => withPath(path, () => readFile(path));

export const command: Command = defineCommand({
  usage: "medpunct serve [--port N] [options]",
  about: `Serves POST /v1/punctuate and /v1/transcribe, a WebSocket at /v1/stream, /healthz, /metrics, /openapi.json and the browser page.
Any address but loopback needs a bearer token, and either TLS or --behind-proxy.`,
  flags: {
    port: { value: "N", help: "default 8080; 0 picks a free one" },
    host: { value: "ADDRESS", help: "default 127.0.0.1" },
    "token-file": { value: "FILE", help: "holds the bearer token; or set MEDPUNCT_TOKEN" },
    cert: { value: "FILE", help: "TLS certificate, in PEM" },
    key: { value: "FILE", help: "TLS private key, in PEM" },
    "behind-proxy": { help: "a proxy in front provides TLS" },
    "allow-host": { value: "NAME", multiple: true, help: "a name that clients may use in Host (repeatable)" },
    "allow-origin": { value: "ORIGIN", multiple: true, help: "another site whose pages may call the API (repeatable)" },
    workers: { value: "N", help: "worker threads (default: the cores, from 2 to 4)" },
    queue: { value: "N", help: "requests held before 503 (default 256)" },
    grace: { value: "N", help: "seconds that requests have to finish when it is told to stop (default 8)" },
    template: { value: "FILE", help: "the letterhead for to=docx and for the page" },
    ...STYLE_FLAG,
    ...MODEL_FLAGS,
    ...RECOGNIZER_FLAG,
    threads: { value: "N", help: "threads in each worker (default 1)" },
  },
  examples: [
    "medpunct serve --port 8080",
    `curl -H "Content-Type: application/json" -d '{"text":"no fever or chills"}' http://localhost:8080/v1/punctuate`,
    "medpunct serve --host 0.0.0.0 --token-file token.txt --cert cert.pem --key key.pem",
  ],
  async run(
    paths,
    { cert, key, port, host, workers, queue, model: name, backend, lang, threads = 1, ...flags },
  ): Promise<void> {
    if (paths.length > 0) throw usageError("serve takes no files. See --help.");
    if (!cert !== !key) throw usageError("TLS needs both --cert and --key.");
    const template = flags.template ? await contentOf(flags.template) : undefined;
    // Its fields come with each request, but a template that no request could use is refused now.
    if (template) (await import("@medpunct/report/docx")).templateFields(template);
    const choice = { model: name, backend, lang, threads, style: flags.style };
    const model = await findModel(choice);
    // A trial load puts any fault, or word of a fallback, before the first request.
    await (await loadPunctuator(choice, model)).dispose();
    const listener = await listenerForServer(await listenerOptions(flags, model));
    const { startServer } = await import("@medpunct/server");
    const server = await startServer({
      ...{ port, host, workers, queue },
      loader: { module: new URL("../load.js", import.meta.url), argument: choice },
      ...(await pageModels(model)),
      pageStyle: flags.style ? { name: basename(flags.style), house: await loadStyle(flags.style) } : undefined,
      refuseJapanese: !lang && model.manifest.language === "en",
      token: flags["token-file"]
        ? (await contentOf(flags["token-file"])).toString().trim()
        : process.env.MEDPUNCT_TOKEN,
      tls: cert && key ? { cert: await contentOf(cert), key: await contentOf(key) } : undefined,
      grace: flags.grace && Math.round(flags.grace * 1000),
      behindProxy: flags["behind-proxy"],
      allowedHosts: flags["allow-host"],
      allowedOrigins: flags["allow-origin"],
      template,
      listener,
      log: say,
    });
    for (const signal of ["SIGTERM", "SIGINT"]) process.on(signal, () => server.close().then(listener?.dispose));
    say(`Listening on ${server.url}`);
  },
});
