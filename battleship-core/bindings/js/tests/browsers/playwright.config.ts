// Playwright only runs these tests. The browsers are the system's own, driven by WebDriver.
import { defineConfig } from "@playwright/test";

export default defineConfig({
  outputDir: "../../test-results",
  workers: 1,
  reporter: "list",
  timeout: 600_000,
  expect: { timeout: 120_000 },
});
