import { setUpTensorFlow, TENSORFLOW_SOURCES } from "@medpunct/backend-tfjs/setup";
import { type Command, defineCommand } from "../command.js";
import { say } from "../terminal.js";

export const command: Command = defineCommand({
  usage: "medpunct setup-tensorflow [--from vendor|conda-forge]",
  about: "Downloads native TensorFlow for @tensorflow/tfjs-node. Only training a network needs it.",
  flags: {
    from: { choices: TENSORFLOW_SOURCES, help: "where to get it (default: the vendor, and failing that conda-forge)" },
  },
  examples: ["medpunct setup-tensorflow --from conda-forge"],
  async run(_, { from }): Promise<void> {
    const source = setUpTensorFlow(from && [from]);
    say(source ? `Native TensorFlow is set up, from ${source}.` : "Native TensorFlow was set up already.");
  },
});
