// Runs on the browser's audio thread, and hands the microphone's samples to the page.

declare class AudioWorkletProcessor {
  readonly port: MessagePort;
}
declare function registerProcessor(name: string, processor: new () => AudioWorkletProcessor): void;

/** Blocks of 128 samples in one message: about a twentieth of a second. */
const BLOCKS = 16;

class Capture extends AudioWorkletProcessor {
  #held: number[] = [];

  constructor() {
    super();
    // The page asks for the rest when it stops, and null tells it that there is no more.
    this.port.onmessage = (): void => {
      this.#send();
      this.port.postMessage(null);
    };
  }

  #send(): void {
    this.port.postMessage(Float32Array.from(this.#held.splice(0)));
  }

  process([[samples]]: Float32Array[][]): boolean {
    if (samples) this.#held.push(...samples);
    if (samples && this.#held.length >= BLOCKS * samples.length) this.#send();
    return true;
  }
}

registerProcessor("capture", Capture);
