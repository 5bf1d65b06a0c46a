/** What passes between the page and a worker, and the worker's end of it. */

export type Api = Record<string, (...args: never[]) => unknown>;

/** A worker is first sent its module, and then one call at a time. */
export type Request = { module: WebAssembly.Module } | { name: string; args: unknown[] };

export type Reply = { progress: number } | { value: unknown } | { error: string; isFatal: boolean };

function reply(message: Reply): void {
  postMessage(message);
}

export function onProgress(progress: number): void {
  reply({ progress });
}

export function serve(api: Api, start: (options: { module: WebAssembly.Module }) => unknown): void {
  onmessage = ({ data }: MessageEvent<Request>) => {
    if ("module" in data) {
      start(data);
      return;
    }
    try {
      reply({ value: api[data.name]?.(...(data.args as never[])) });
    } catch (error) {
      // A refusal is a plain error. After a trap, as when memory runs out, the module is unsound.
      const isFatal = !(error instanceof Error && error.constructor === Error);
      reply({ error: isFatal ? `the engine failed (${String(error)})` : error.message, isFatal });
    }
  };
}
