import { copyRuntime } from "./copy-runtime.js";

copyRuntime("dist/runtime");
