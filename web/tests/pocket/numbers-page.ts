// Runs in a page: the module of bench/pocket, with the pocket edition's own way of running one.
import { startModule } from "../../src/pocket/worker/module";
import { textOf } from "../../src/pocket/worker/parts";

export async function start(late: readonly string[]) {
  const bytesAt = async (name: string) => new Uint8Array(await (await fetch(name)).arrayBuffer());
  const files = new Map<string, Uint8Array>();
  for (const name of late) files.set(name, await bytesAt(`late/${name}`));
  const module = await WebAssembly.compile(await bytesAt("parlour_numbers.wasm"));
  let counted = "";
  const run = await startModule(
    { module, files: {} },
    {
      file: (name) => [files.get(textOf(name)) ?? ""],
      counted(text) {
        counted = textOf(text);
        return [];
      },
    },
  );
  return (call: readonly string[]) => {
    run("count", call);
    return counted;
  };
}
