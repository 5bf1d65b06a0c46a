/** The package in a browser or its workers. */

import load from "#search";

export * from "./api.js";

/** Fetches the engine, which must be done before any other call. */
export async function init(): Promise<void> {
  await load({ module_or_path: new URL("../search/search_bg.wasm", import.meta.url) });
}
