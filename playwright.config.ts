import { defineConfig } from "@playwright/test";
import { chromiumPath, launching, lightChromiumPath } from "./tests/e2e/support/programs";
import { SIZES } from "./tests/e2e/support/screens";

export default defineConfig({
  outputDir: "target/playwright",
  reporter: "list",
  workers: 1,
  fullyParallel: true,
  timeout: 180_000,
  expect: { timeout: 20_000 },
  use: {
    actionTimeout: 30_000,
    hasTouch: true,
    locale: "zh-CN",
    viewport: SIZES.portrait,
    screenshot: "only-on-failure",
    ...launching(lightChromiumPath()),
  },
  projects: [
    { name: "e2e", testDir: "tests/e2e", testMatch: "*.spec.ts" },
    { name: "shots", testDir: "tests/e2e", testMatch: "shots.ts" },
    {
      name: "bench",
      testDir: "benches/browser",
      testMatch: "browser/*.ts",
      timeout: 1_800_000,
      use: launching(chromiumPath()),
    },
  ],
});
