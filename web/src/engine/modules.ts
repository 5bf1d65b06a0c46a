/** The two WebAssembly modules. Each is fetched and compiled once, and shared by its workers. */

import { signal } from "@preact/signals";

import deskUrl from "#engine/desk.bin?url";
import searchUrl from "#engine/search.bin?url";

/** How much of the search module has come, while it is on its way. */
export const searchFetched = signal<number | undefined>();

async function compile(url: string, onProgress: (fraction?: number) => void): Promise<WebAssembly.Module> {
  try {
    onProgress(0);
    const response = await fetch(url);
    if (!response.ok || !response.body) throw new Error(`status ${response.status}`);
    const length = Number(response.headers.get("Content-Length") ?? Infinity);
    let received = 0;
    const meter = new TransformStream<Uint8Array<ArrayBuffer>, BufferSource>({
      transform(chunk, controller) {
        received += chunk.length;
        onProgress(received / length);
        controller.enqueue(chunk);
      },
    });
    const bytes = response.body.pipeThrough(meter).pipeThrough(new DecompressionStream("gzip"));
    return await WebAssembly.compileStreaming(new Response(bytes, { headers: { "Content-Type": "application/wasm" } }));
  } catch (cause) {
    throw new Error(`the engine could not be loaded (${String(cause)})`, { cause });
  } finally {
    onProgress();
  }
}

/** A failure is forgotten, so that the next call tries again. */
function once(load: () => Promise<WebAssembly.Module>): () => Promise<WebAssembly.Module> {
  let loading: Promise<WebAssembly.Module> | undefined;
  return () =>
    (loading ??= load().catch((error: unknown) => {
      loading = undefined;
      throw error;
    }));
}

export const deskModule = once(() => compile(deskUrl, () => undefined));
export const searchModule = once(() => compile(searchUrl, (fraction) => (searchFetched.value = fraction)));
