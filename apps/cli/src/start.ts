// The entry point of dist/start.cjs, which holds all that a plain run needs. See bundle-start.ts.
import { warmUp } from "@medpunct/backend-onnx";
import { isNamedCommand, main } from "./main.js";

/** With one of these, the native ONNX Runtime may not be wanted, or not in a thread of its own. */
const OTHER_RUNTIME = /^(?:-h|--(?:help|version|backend|threads)(?:=.*)?)$/;

export async function start(args: string[]): Promise<void> {
  // A named command runs wholly outside the bundle, so that it has one copy of each module.
  if (isNamedCommand(args)) return (await import("./main.js")).main(args);
  if (!args.some((arg: string): boolean => OTHER_RUNTIME.test(arg))) warmUp();
  await main(args);
}
