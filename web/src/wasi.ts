// The system under the C library: a clock, and no files.

const SUCCESS = 0;
const BAD_DESCRIPTOR = 8;

export function systemCalls(
  module: WebAssembly.Module,
  memory: () => ArrayBuffer,
): WebAssembly.ModuleImports {
  const calls: WebAssembly.ModuleImports = {};
  for (const { name } of WebAssembly.Module.imports(module)) calls[name] = () => BAD_DESCRIPTOR;
  calls.clock_time_get = (_clock: number, _precision: bigint, nanoseconds: number) => {
    const now = BigInt(Math.round(performance.now() * 1e6));
    new DataView(memory()).setBigUint64(nanoseconds >>> 0, now, true);
    return SUCCESS;
  };
  return calls;
}
