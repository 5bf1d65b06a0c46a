/** The package in Node, where it is ready once it is imported. */

import { readFileSync } from "node:fs";

import { initSync } from "#search";

export * from "./api.js";

initSync({ module: readFileSync(new URL("../search/search_bg.wasm", import.meta.url)) });

/** Does nothing in Node. It lets one program run there and in a browser. */
export function init(): Promise<void> {
  return Promise.resolve();
}
