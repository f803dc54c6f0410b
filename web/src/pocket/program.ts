// The files that web/build.mjs made for the workers.
import type { Program } from "./messages";

/** Addresses beside the page, or in the one file `data:` addresses. */
declare const POCKET_FILES: { worker: string; module: string; late: Record<string, string> };

export interface Loaded {
  program: Program;
  newWorker(): Worker;
}

async function fetched(address: string): Promise<Response> {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address} could not be fetched.`);
  return response;
}

async function compile(): Promise<WebAssembly.Module> {
  const response = await fetched(POCKET_FILES.module);
  // Only streaming lets a browser keep the compiled code, but not every host names the type.
  return response.headers.get("Content-Type") === "application/wasm"
    ? WebAssembly.compileStreaming(response)
    : WebAssembly.compile(await response.arrayBuffer());
}

/** A page that was opened as a file may start a worker only from a blob. */
async function workerAddress(): Promise<string> {
  const { worker } = POCKET_FILES;
  return worker.startsWith("data:")
    ? URL.createObjectURL(await (await fetched(worker)).blob())
    : worker;
}

let loaded: Loaded | undefined;

export async function loadProgram(): Promise<Loaded> {
  if (loaded) return loaded;
  const [module, worker] = await Promise.all([compile(), workerAddress()]);
  const late = Object.entries(POCKET_FILES.late);
  const files = Object.fromEntries(
    late.map(([name, at]) => [name, new URL(at, location.href).href]),
  );
  loaded = { program: { module, files }, newWorker: () => new Worker(worker) };
  return loaded;
}
