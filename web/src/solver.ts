// The library in a worker, so that the page never waits for it.
import { type FromWorker, type Query, Refusal, type Replies, type Request } from "./protocol.js";

/** An unwanted request gets this long to finish, since ending the worker loses its tables. */
const GRACE_MS = 100;

export interface Watcher {
  signal: AbortSignal;
  /** The fraction is negative where it is not known. */
  onProgress(fraction: number): void;
}

export class Solver {
  private worker: Worker | undefined;
  private queue: Promise<unknown> = Promise.resolve();

  constructor(private readonly module: WebAssembly.Module) {}

  /** Rejects with a Refusal or, once the signal is aborted, with its reason. */
  ask<Q extends Query>(request: Request<Q>, watcher: Watcher): Promise<Replies[Q]> {
    const reply = this.queue
      .then(() => this.send(request, watcher))
      .finally(() => watcher.signal.throwIfAborted());
    this.queue = reply.catch(() => undefined);
    return reply as Promise<Replies[Q]>;
  }

  private async send(request: Request, watcher: Watcher): Promise<unknown> {
    watcher.signal.throwIfAborted();
    const worker = (this.worker ??= new Worker(new URL("worker.js", import.meta.url), {
      type: "module",
    }));
    try {
      worker.postMessage({ ...request, module: this.module });
      return await awaitReply(worker, watcher);
    } catch (error) {
      // Only shared memory could interrupt a worker, and that needs headers that hosts may lack.
      if (["cancelled", "crash", "no memory"].includes(Refusal.from(error).cause)) {
        worker.terminate();
        this.worker = undefined;
      }
      throw error;
    }
  }
}

function awaitReply(worker: Worker, watcher: Watcher): Promise<unknown> {
  const settled = new AbortController();
  return new Promise((resolve, reject) => {
    const giveUp = () => setTimeout(() => reject(new Refusal("cancelled", "cancelled")), GRACE_MS);
    watcher.signal.addEventListener("abort", giveUp, { signal: settled.signal });
    worker.onerror = () => reject(new Refusal("crash", "its worker could not run"));
    worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
      if (data.kind === "progress") watcher.onProgress(data.fraction);
      else if (data.kind === "reply") resolve(data.reply);
      else reject(new Refusal(data.cause, data.message));
    };
  }).finally(() => settled.abort());
}
