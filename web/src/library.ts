// One instance of the C library, called on the current thread.
import { type Query, Refusal, type Replies, type Request, STATUSES } from "./protocol.js";
import { systemCalls } from "./wasi.js";

type Pointer = number;

type Exports = Record<Query, (text: Pointer) => number> & {
  memory: WebAssembly.Memory;
  _initialize(): void;
  start(): number;
  malloc(bytes: number): Pointer;
  free(block: Pointer): void;
  setMisere(misere: boolean): void;
  message(): Pointer;
};

type Container = unknown[] | Record<string, unknown>;

const encoder = new TextEncoder();
const decoder = new TextDecoder();

/** It does not stream, since that fails on hosts that do not know WebAssembly's media type. */
export async function fetchModule(): Promise<WebAssembly.Module> {
  const response = await fetch(new URL("sprague.wasm", import.meta.url));
  if (!response.ok) throw new Refusal("crash", `sprague.wasm: HTTP status ${response.status}`);
  return WebAssembly.compile(await response.arrayBuffer());
}

export class Library {
  private exports!: Exports;
  /** The reply that is being built, and then the objects and lists that are open inside it. */
  private open: Container[] = [];

  private constructor(private readonly onProgress: (fraction: number) => void) {}

  static async start(module: WebAssembly.Module, onProgress: (fraction: number) => void) {
    const library = new Library(onProgress);
    const instance = await WebAssembly.instantiate(module, {
      reply: library.replyCalls(),
      wasi_snapshot_preview1: systemCalls(module, () => library.exports.memory.buffer),
    });
    library.exports = instance.exports as unknown as Exports;
    library.exports._initialize();
    if (!library.exports.start()) throw new Refusal("no memory", "the solver could not start");
    return library;
  }

  /** Throws a Refusal with the library's message. */
  ask<Q extends Query>({ query, text, misere }: Request<Q>): Replies[Q] {
    const reply = {};
    this.open = [reply];
    this.exports.setMisere(misere);
    const pointer = this.write(text);
    const status = STATUSES[this.exports[query](pointer)] ?? "crash";
    this.exports.free(pointer);
    if (status !== "ok") throw new Refusal(status, this.read(this.exports.message()));
    return reply as Replies[Q];
  }

  private bytesAt(pointer: Pointer): Uint8Array {
    return new Uint8Array(this.exports.memory.buffer, pointer >>> 0);
  }

  private write(text: string): Pointer {
    // C would end the text at a NUL, and answer for only its start.
    const bytes = encoder.encode(`${text.replaceAll("\0", "\ufffd")}\0`);
    const pointer = this.exports.malloc(bytes.length);
    if (!pointer) throw new Refusal("no memory", "there is no memory for this text");
    this.bytesAt(pointer).set(bytes);
    return pointer;
  }

  private read(pointer: Pointer): string {
    const bytes = this.bytesAt(pointer);
    return decoder.decode(bytes.subarray(0, bytes.indexOf(0)));
  }

  private add<T>(name: Pointer, value: T): T {
    const container = this.open.at(-1);
    if (Array.isArray(container)) container.push(value);
    else if (container) container[this.read(name)] = value;
    return value;
  }

  /** The functions of wasm/reply.h. */
  private replyCalls(): WebAssembly.ModuleImports {
    return {
      text: (name: Pointer, text: Pointer) => this.add(name, this.read(text)),
      flag: (name: Pointer, flag: number) => this.add(name, flag !== 0),
      number: (name: Pointer, number: number) => this.add(name, number),
      bigint: (name: Pointer, number: bigint) => this.add(name, BigInt.asUintN(64, number)),
      object: (name: Pointer) => this.open.push(this.add(name, {})),
      list: (name: Pointer) => this.open.push(this.add(name, [])),
      end: () => this.open.pop(),
      progress: this.onProgress,
    };
  }
}
