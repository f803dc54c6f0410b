// Runs the WebAssembly module of src/fronts/pocket, and answers its calls.
import type { Bytes, Program } from "../messages";
import { joinParts, type Part, splitParts, textOf } from "./parts";

/** What the module may call, by name. Each is given as many parts as its call has. */
export type Functions = Readonly<
  Record<string, (a: Bytes, b: Bytes, c: Bytes, d: Bytes) => readonly Part[] | undefined>
>;

/** Calls one of the module's exports with these parts. */
export interface Run {
  (name: string, parts: readonly Part[]): number;
  exports: WebAssembly.Exports;
}

const notSupported = 52;

/** All that the C++ library asks of a system. It has clocks and chance, but no files or environment. */
function systemCalls(memory: () => DataView) {
  const known: Record<string, (...numbers: never[]) => number> = {
    clock_time_get(clock: number, _precision: bigint, at: number) {
      const millis = clock === 0 ? Date.now() : performance.now();
      memory().setBigUint64(at, BigInt(Math.round(millis * 1e3)) * 1000n, true);
      return 0;
    },
    environ_sizes_get(count: number, size: number) {
      for (const at of [count, size]) memory().setUint32(at, 0, true);
      return 0;
    },
    environ_get: () => 0,
    random_get(at: number, size: number) {
      crypto.getRandomValues(new Uint8Array(memory().buffer as ArrayBuffer, at, size));
      return 0;
    },
  };
  return new Proxy(known, { get: (_, name: string) => known[name] ?? (() => notSupported) });
}

/** The module waits for it, which only a worker may do. */
function fetchNow(address: string | undefined): Bytes {
  const request = new XMLHttpRequest();
  request.open("GET", String(address), false);
  request.responseType = "arraybuffer";
  request.send();
  if (request.status !== 200) throw new Error(`${address} could not be fetched.`);
  return new Uint8Array(request.response);
}

export async function startModule({ module, files }: Program, given: Functions): Promise<Run> {
  const functions: Functions = { file: (name) => [fetchNow(files[textOf(name)])], ...given };
  const buffer = () => (exports.memory as WebAssembly.Memory).buffer;
  let ready: Uint8Array[] = [];
  function offer(parts: readonly Part[]): number {
    ready = joinParts(parts);
    return ready.reduce((size, piece) => size + piece.length, 0);
  }
  const browser = {
    call(at: number, size: number): number {
      const [name, ...parts] = splitParts(new Uint8Array(buffer(), at, size));
      try {
        const called = functions[textOf(name as Bytes)] as Functions[string];
        return offer(called(...(parts as Parameters<typeof called>)) ?? []);
      } catch (error) {
        console.warn(error);
        return -1;
      }
    },
    take(at: number): void {
      const memory = new Uint8Array(buffer());
      for (const piece of ready.splice(0)) {
        memory.set(piece, at);
        at += piece.length;
      }
    },
  };
  const system = systemCalls(() => new DataView(buffer()));
  // Each stands in the module's table for a function of its second part, until that is there.
  const standIn =
    (_: object, index: string) =>
    (...given: unknown[]) => {
      const rest = new WebAssembly.Module(fetchNow(files["rest.wasm"]));
      new WebAssembly.Instance(rest, { primary: exports });
      return (exports.__indirect_function_table as WebAssembly.Table).get(Number(index))(...given);
    };
  const placeholder = new Proxy({}, { get: standIn });
  const imports = { browser, placeholder, env: system, wasi_snapshot_preview1: system };
  const { exports }: WebAssembly.Instance = await WebAssembly.instantiate(module, imports);
  const run = (name: string, parts: readonly Part[]) =>
    (exports[name] as (size: number) => number)(offer(parts));
  run("_initialize", []);
  return Object.assign(run, { exports });
}
