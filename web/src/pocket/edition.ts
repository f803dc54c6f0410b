// The pocket edition: the host runs in this browser, and a page's path follows the #, since a host
// of static files knows only index.html.
import type { Edition } from "../kit/edition-contract";
import type { FromHost, RequestHead } from "./messages";
import { Tabs, trouble } from "./tabs";

/** By id, this tab's requests and sockets. Null tells one that it is lost. */
const open = new Map<string, (message: FromHost | null) => void>();
let count = 0;

const tabs = new Tabs({
  heard(message) {
    const listener = open.get(message.id);
    if (message.type === "respond") open.delete(message.id);
    listener?.(message);
    return message.id.startsWith(tabs.id);
  },
  lost() {
    const listeners = [...open.values()];
    open.clear();
    for (const listener of listeners) listener(null);
  },
});

function begin(
  path: string,
  head: Omit<RequestHead, "path" | "query">,
  body: Uint8Array | string,
  listener: (message: FromHost | null) => void,
) {
  const id = `${tabs.id}-${++count}`;
  const { pathname, searchParams } = new URL(`http://localhost/api/v1/${path}`);
  const place = { path: decodeURIComponent(pathname), query: Object.fromEntries(searchParams) };
  open.set(id, listener);
  tabs.post({ type: "request", id, head: { ...head, ...place }, body });
  return { id, close: () => void (open.delete(id) && tabs.post({ type: "close", id })) };
}

/** For a request that the host was lost in the middle of. */
function unanswered(): Response {
  const reason = { key: "pocket.trouble", params: { cause: trouble.peek() ?? "failed" } };
  const error = { code: "unavailable", message: "", reason };
  return new Response(JSON.stringify({ ok: false, error }), { status: 503 });
}

const pocket: Edition = {
  isPocket: true,

  async request(path, { method, token, body, signal }) {
    const bytes = body instanceof Blob ? new Uint8Array(await body.arrayBuffer()) : (body ?? "");
    signal?.throwIfAborted();
    return new Promise((resolve, reject) => {
      const { close } = begin(path, { method, token, socket: false }, bytes, (message) => {
        signal?.removeEventListener("abort", abort);
        resolve(message?.type === "respond" ? new Response(message.body, message) : unanswered());
      });
      function abort(): void {
        close();
        reject(signal?.reason);
      }
      signal?.addEventListener("abort", abort);
    });
  },

  connect(path, listener) {
    let isOpen = false;
    const head = { method: "GET", token: undefined, socket: true };
    const { id, close } = begin(path, head, "", (message) => {
      if (message?.type === "message") return listener.received(message.text);
      isOpen = message?.type === "opened";
      if (isOpen) listener.opened();
      else listener.closed();
    });
    return { send: (text) => void (isOpen && tabs.post({ type: "send", id, text })), close };
  },

  hrefOf: (path) => `#${path}`,
  currentPath: () => (location.hash.startsWith("#/") ? location.hash.slice(1) : "/"),
};

export default pocket;
