import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["{packages,apps}/*/src/**/*.test.ts", "scripts/*.test.ts"],
    globalSetup: "scripts/test-setup.ts",
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
