/** Text that must wait for the end of a report. */
export interface Spool {
  add(piece: string): Promise<void>;
  /** All that was added, with the separator between the pieces. */
  read(): AsyncGenerator<string>;
}

/** Characters that are held as they are. Past this they are compressed, which also takes them off the JavaScript heap. */
const HELD = 1 << 18;

const through = (data: BlobPart, stream: CompressionStream | DecompressionStream): Response =>
  new Response(new Blob([data]).stream().pipeThrough(stream));

export function createSpool(separator: string): Spool {
  const packed: ArrayBuffer[] = [];
  let [held, gap] = ["", ""];
  return {
    async add(piece) {
      if (!piece) return;
      [held, gap] = [held + gap + piece, separator];
      if (held.length < HELD) return;
      packed.push(await through(held, new CompressionStream("deflate")).arrayBuffer());
      held = "";
    },
    async *read() {
      // A response's own `text` would drop a leading zero-width space as a byte-order mark.
      const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
      for (const bytes of packed)
        yield decoder.decode(await through(bytes, new DecompressionStream("deflate")).arrayBuffer());
      yield held;
    },
  };
}
