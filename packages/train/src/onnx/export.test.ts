import { createBackend as onnx } from "@medpunct/backend-onnx";
import { createBackend as onnxWeb } from "@medpunct/backend-onnx/web";
import { createBackend as tfjs } from "@medpunct/backend-tfjs";
import { readWeights, weightShapes } from "@medpunct/backend-tfjs/network";
import { createNetworkTagger } from "@medpunct/pipeline";
import { checkBackend, checkTagger } from "@medpunct/tagger/conformance";
import { describe, expect, test } from "vitest";
import { createRandom } from "../random.js";
import { exportNetwork } from "./export.js";

const BACKENDS = {
  "onnxruntime-web": onnxWeb(),
  "tfjs-wasm": tfjs({ native: false }),
  ...(process.env.TEST_TENSORFLOW && { "tfjs-node": tfjs() }),
};

describe.each([
  ["attention-gru", "pieces", 1],
  ["bilstm", "features", 6],
])("%s", (architecture, layout, slots) => {
  const vocabulary = ["the", "wound", "is", "clean", "k:#short", "s:an"];
  const shape = {
    architecture,
    vocabulary: 8,
    slots,
    embedding: 6,
    hidden: 5,
    head: 3,
    outputs: { marks: 4, breaks: 3 },
  };
  const random = createRandom(1);
  const values = Object.fromEntries(
    Object.entries(weightShapes(shape)).map(([name, axes]) => [
      name,
      new Float32Array(axes.reduce((a, b) => a * b)).map(() => 2 * random.next() - 1),
    ]),
  );
  const network = exportNetwork(shape, values, "float32");
  const taggerOn = async (backend) =>
    createNetworkTagger(
      { shape, vocabulary, encoder: { layout, subwords: true }, window: 64, context: 4 },
      await backend.load(network),
    );

  test.each(Object.entries(BACKENDS))(
    "%s conforms, and agrees with onnxruntime-node within 1e-4",
    async (runtime, backend) => {
      expect((await backend.load(network)).runtime).toBe(runtime);
      await checkBackend(backend, network, onnx());
      const sequences = ["the wound's edge is clean", "is clean"].map((text) =>
        text.split(" ").map((word) => ({ text: word })),
      );
      const run = async (chosen) =>
        (await (await taggerOn(chosen)).tag(sequences)).flatMap(({ marks, breaks }) => [...marks, ...breaks]);
      expect(await run(backend)).toEqual((await run(onnx())).map((value) => expect.closeTo(value, 4)));
    },
  );

  test("onnxruntime-node conforms, and reads half-precision weights as tfjs does", async () => {
    const half = exportNetwork(shape, values, "float16");
    await checkBackend(onnx(), half, BACKENDS["tfjs-wasm"]);
    await checkTagger(await taggerOn(onnx()));
    expect([...readWeights(half)["upper.r"]]).toEqual([...values["upper.r"]].map((value) => expect.closeTo(value, 3)));
  });

  describe.runIf(architecture === "bilstm")("in int8", () => {
    const rounded = () => exportNetwork(shape, values, "int8");

    test("every weight reaches other backends as floats, within a rounding step of what was trained", () => {
      const read = readWeights(rounded());
      expect(Object.keys(read).sort()).toEqual(Object.keys(values).sort());
      for (const name in values)
        expect(Math.max(...values[name].map((value, i) => Math.abs(value - read[name][i])))).toBeLessThan(1 / 126);
    });

    test("both ONNX Runtimes conform, and a backend that knows only `onnx` gets the same scores", async () => {
      const { graph, ...widened } = rounded();
      expect(graph.length).toBeLessThan(widened.onnx.length);
      await checkBackend(onnxWeb(), rounded());
      await checkBackend(onnx(), rounded(), { load: () => onnx().load(widened) });
    });

    test("its scores stay close to those in float", async () => {
      // The sum of a position's rows is clipped, so only its first slot is given one.
      const sparse = { ...values, embedding: values.embedding.slice().fill(0, 0, shape.embedding) };
      const inputs = {
        tokens: {
          data: new Int32Array(10 * slots).map((_, i) => (i % slots === 0 ? (i / slots) % 8 : 0)),
          shape: [1, 10, slots],
        },
        lengths: { data: Int32Array.of(10), shape: [1] },
      };
      const scores = async (precision) => [
        ...(await (await onnx().load(exportNetwork(shape, sparse, precision))).run(inputs)).marks.data,
      ];
      expect(await scores("int8")).toEqual((await scores("float32")).map((value) => expect.closeTo(value, 1)));
    });
  });

  test("the conformance suite catches a backend that reads padding", async () => {
    const session = await onnx().load(network);
    const run = ({ tokens, lengths }) =>
      session.run({ tokens, lengths: { ...lengths, data: lengths.data.map(() => tokens.shape[1]) } });
    await expect(checkBackend({ load: async () => ({ ...session, run }) }, network)).rejects.toThrow(/padding/);
  });
});
