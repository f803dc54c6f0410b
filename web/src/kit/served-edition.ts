// A page from a server, which may be under a path.
import type { Edition } from "./edition-contract";

/** Such as `/parlour`, or empty. Every script is in the folder `assets` under it. */
const base = new URL("..", import.meta.url).pathname.slice(0, -1);

const served: Edition = {
  isPocket: false,

  request(path, { token, ...request }) {
    const headers = new Headers();
    if (token) headers.set("Authorization", `Bearer ${token}`);
    if (request.body !== null) headers.set("Content-Type", "application/json");
    return fetch(`${base}/api/v1/${path}`, { ...request, headers });
  },

  connect(path, listener) {
    const socket = new WebSocket(`${location.origin.replace(/^http/, "ws")}${base}/api/v1/${path}`);
    socket.onopen = () => listener.opened();
    socket.onclose = () => listener.closed();
    socket.onmessage = ({ data }) => listener.received(data);
    return {
      send(text) {
        if (socket.readyState === WebSocket.OPEN) socket.send(text);
      },
      close: () => Object.assign(socket, { onopen: null, onclose: null, onmessage: null }).close(),
    };
  },

  hrefOf: (path) => base + path,

  currentPath() {
    const { pathname = "", search = "", hash = "" } = globalThis.location ?? {};
    const path = `${pathname}/`.startsWith(`${base}/`) ? pathname.slice(base.length) : pathname;
    return (path || "/") + search + hash;
  },
};

export default served;
