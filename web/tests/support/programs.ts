/** The programs that tests and benchmarks start. */

import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

export const ROOT = join(import.meta.dirname, "../../..");

/** `$CHROMIUM`, or else the first on the `PATH`. */
export function chromiumPath(): string {
  const folders = process.env.PATH?.split(delimiter) ?? [];
  const places = ["chromium", "chromium-browser", "google-chrome"].flatMap((name) =>
    folders.map((folder) => join(folder, name)),
  );
  const path = process.env.CHROMIUM ?? places.find((place) => existsSync(place));
  if (!path) throw new Error("install Chromium, or name it in CHROMIUM");
  return path;
}

export function pavanePath(profile: "debug" | "release"): string {
  return join(process.env.CARGO_TARGET_DIR ?? join(ROOT, "target"), profile, "pavane");
}

/** What the command line prints, as `cargo test` or `cargo build` has left it. */
export function pavane(args: string[], input = ""): string {
  return execFileSync(pavanePath("debug"), args, { input, cwd: ROOT, encoding: "utf8" }).trim();
}
