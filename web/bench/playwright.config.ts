import { defineConfig } from "@playwright/test";

import { chromiumPath } from "../tests/support/programs";

export default defineConfig({
  timeout: 0,
  reporter: "list",
  use: { launchOptions: { executablePath: chromiumPath() } },
});
