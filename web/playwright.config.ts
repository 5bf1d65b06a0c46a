import { defineConfig } from "@playwright/test";

import { chromiumPath } from "./tests/support/programs";

/** The site is served from deep in a path, which it must not mind. */
const [PORT, PATH] = [4391, "/some/where/"];

export default defineConfig({
  testDir: "tests",
  fullyParallel: true,
  workers: 2,
  reporter: "dot",
  forbidOnly: true,
  timeout: 90_000,
  expect: { timeout: 20_000 },
  use: {
    baseURL: `http://127.0.0.1:${PORT}${PATH}`,
    viewport: { width: 1280, height: 800 },
    launchOptions: { executablePath: chromiumPath() },
  },
  webServer: { command: `vite preview --host 127.0.0.1 --port ${PORT} --strictPort --base ${PATH}`, port: PORT },
});
