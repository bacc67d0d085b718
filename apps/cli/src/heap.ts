/** Milliseconds after which a run is long enough for its garbage to matter. A short one is spared the import. */
const LONG_RUN = 500;

/** With memory to spare, V8 lets garbage grow to several times what is live before it collects any. */
export function keepHeapSmall(): void {
  const limit = async (): Promise<void> => (await import("node:v8")).setFlagsFromString("--heap-growing-percent=25");
  setTimeout(limit, LONG_RUN).unref();
}
