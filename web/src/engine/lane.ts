/** One worker, which takes calls in turn. A call is cancelled by ending the worker. */

import type { Api, Reply, Request } from "./protocol";

export interface Task {
  signal: AbortSignal;
  onProgress?: (fraction: number) => void;
}

/** A cancelled call gets this long to finish, since most do, and a new worker takes longer to warm up. */
const GRACE_MS = 50;

export class Lane<A extends Api> {
  #worker: Worker | undefined;
  #latest: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly spawn: () => Worker,
    private readonly module: () => Promise<WebAssembly.Module>,
  ) {}

  /** For what may take long. */
  call<K extends keyof A & string>(name: K, args: Parameters<A[K]>, task?: Task): Promise<ReturnType<A[K]>> {
    return this.#enqueue({ name, args }, task, true) as Promise<ReturnType<A[K]>>;
  }

  /** For what is always quick. If it is cancelled once it has begun, the worker keeps what it remembers. */
  glance<K extends keyof A & string>(name: K, args: Parameters<A[K]>, task?: Task): Promise<ReturnType<A[K]>> {
    return this.#enqueue({ name, args }, task, false) as Promise<ReturnType<A[K]>>;
  }

  #enqueue(request: Request, task: Task | undefined, mayEndWorker: boolean): Promise<unknown> {
    const answer = this.#latest.then(async () => {
      task?.signal.throwIfAborted();
      const worker = await this.#ready();
      task?.signal.throwIfAborted();
      const value = await this.#send(worker, request, mayEndWorker ? task : undefined);
      task?.signal.throwIfAborted();
      return value;
    });
    this.#latest = answer.catch(() => undefined);
    return answer;
  }

  async #ready(): Promise<Worker> {
    if (!this.#worker) {
      const module = await this.module();
      this.#worker = this.spawn();
      this.#worker.postMessage({ module } satisfies Request);
    }
    return this.#worker;
  }

  #send(worker: Worker, request: Request, task: Task | undefined): Promise<unknown> {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const over = new AbortController();
    const answer = new Promise((resolve, reject) => {
      const endWorker = (why: string): void => {
        worker.terminate();
        this.#worker = undefined;
        reject(new Error(why));
      };
      task?.signal.addEventListener("abort", () => (timer = setTimeout(endWorker, GRACE_MS, "cancelled")), over);
      worker.onerror = () => endWorker("the engine could not be started");
      worker.onmessage = ({ data }: MessageEvent<Reply>) => {
        if ("progress" in data) task?.onProgress?.(data.progress);
        else if ("value" in data) resolve(data.value);
        else if (data.isFatal) endWorker(data.error);
        else reject(new Error(data.error));
      };
      worker.postMessage(request);
    });
    return answer.finally(() => {
      clearTimeout(timer);
      over.abort();
    });
  }
}
