// Every worker runs this. Its first message makes it the host or a thinker.
import type { ToWorker } from "../messages";
import { HostWorker } from "./host";
import { type Run, startModule } from "./module";
import { services } from "./services";

let host: HostWorker | null = null;
let thinker: Run | undefined;

async function take(message: ToWorker): Promise<void> {
  if (message.type === "host") {
    host = await HostWorker.start(message.program, message.isFull);
  } else if (message.type === "think") {
    thinker ??= await startModule(message.program, {
      ...services,
      thought: (text) => void postMessage(text),
    });
    thinker("think", [message.text]);
  } else {
    host?.take(message);
  }
}

let taken = Promise.resolve();
// In order, since the first takes a while. The page hears of a failure as the worker's `error`.
addEventListener("message", ({ data }) => {
  taken = taken.then(() => take(data)).catch((error) => reportError(error));
});
