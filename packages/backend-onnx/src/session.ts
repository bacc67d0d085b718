import { type Backend, MedpunctError, type Network, type Session, type Tensor } from "@medpunct/tagger";

export interface OnnxOptions {
  /** Threads for one run. Default: the cores available, up to 4; in WebAssembly, 1. */
  threads?: number;
}

interface RuntimeSession {
  run(feeds: Record<string, never>): Promise<Record<string, { data: unknown; dims: readonly number[] }>>;
  release(): Promise<void>;
}

/** The part of ONNX Runtime that its native and WebAssembly builds share. */
export interface Runtime {
  Tensor: new (type: "int32", data: Int32Array, dims: readonly number[]) => unknown;
  InferenceSession: { create(model: Uint8Array, options: object): Promise<RuntimeSession> };
}

export function backendOn(ort: Runtime, runtime: string, sessionOptions: object): Backend {
  return {
    async load({ onnx }: Network): Promise<Session> {
      const session = await ort.InferenceSession.create(onnx, { logSeverityLevel: 3, ...sessionOptions }).catch(
        (error: Error): never => {
          throw new MedpunctError(
            "BAD_MODEL",
            `${runtime} cannot load the network (${error.message.split("\n")[0]}). Export it again.`,
          );
        },
      );
      return {
        runtime,
        async run(inputs): Promise<Record<string, Tensor<Float32Array>>> {
          const feeds = Object.entries(inputs).map(([name, { data, shape }]) => [
            name,
            new ort.Tensor("int32", data, shape),
          ]);
          const outputs = Object.entries(await session.run(Object.fromEntries(feeds)));
          return Object.fromEntries(
            outputs.map(([name, { data, dims }]) => [name, { data: data as Float32Array, shape: dims }]),
          );
        },
        dispose: (): Promise<void> => session.release(),
      };
    },
  };
}
