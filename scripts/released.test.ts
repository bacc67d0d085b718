import { test } from "vitest";
// Built, so that the compiler has checked them against today's types.
import { PROGRAMS } from "../examples/released/dist/programs.js";

test.each(Object.entries(PROGRAMS))("a program written for 0.1 still runs: %s", (_, program) => program());
