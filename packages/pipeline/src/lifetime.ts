import { MedpunctError, type Tagger } from "@medpunct/tagger";

/** What a punctuator has under way, which its disposal must finish or stop. */
export interface Lifetime {
  /** The tagger, which says so once its runtime has been freed. */
  tagger: Tagger;
  /** Runs a call that disposal waits for. */
  during<T>(call: () => Promise<T>): Promise<T>;
  /** Sets a timer that disposal cancels. Returns a function that cancels it too. */
  after(milliseconds: number, action: () => void): () => void;
  dispose(): Promise<void>;
}

const disposed = (): MedpunctError =>
  new MedpunctError("CLOSED", "This punctuator has been disposed of. Make another with createPunctuator.");

/** A CRF has no runtime to lose, and a program's own tagger decides for itself, so neither is ever refused. */
export function createLifetime(tagger: Tagger, holdsRuntime: boolean): Lifetime {
  const running = new Set<Promise<unknown>>();
  const timers = new Set<ReturnType<typeof setTimeout>>();
  let disposal: Promise<void> | undefined;
  let isFreed = false;

  async function track<T>(call: () => Promise<T>, isTooLate: boolean): Promise<T> {
    if (!holdsRuntime) return call();
    if (isTooLate) throw disposed();
    const result = call();
    running.add(result);
    return result.finally((): boolean => running.delete(result));
  }

  async function free(): Promise<void> {
    for (const timer of timers) clearTimeout(timer);
    timers.clear();
    await Promise.allSettled(running);
    isFreed = true;
    // A stream may have begun another batch meanwhile.
    await Promise.allSettled(running);
    await tagger.dispose?.();
  }

  function dispose(): Promise<void> {
    disposal ??= free();
    return disposal;
  }

  function after(milliseconds: number, action: () => void): () => void {
    if (disposal) return (): void => {};
    const timer = setTimeout((): void => {
      timers.delete(timer);
      action();
    }, milliseconds);
    timers.add(timer);
    return (): void => {
      clearTimeout(timer);
      timers.delete(timer);
    };
  }

  return {
    tagger: { ...tagger, tag: (sequences) => track(() => tagger.tag(sequences), isFreed), dispose },
    during: (call) => track(call, disposal !== undefined),
    after,
    dispose,
  };
}
