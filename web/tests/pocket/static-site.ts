// A host of static files, which sends no special headers and knows none of the client's paths.
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join, resolve } from "node:path";

export const pocketFolder = resolve("build/pocket");

/** Why the pocket edition's tests are skipped, if they are. */
export const unbuilt = !existsSync(pocketFolder) && "tools/build-pocket has not been run";

const types: Record<string, string> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

export class StaticSite {
  static readonly path = "/family/games/";
  port = 0;
  /** Each file that was sent, by name. */
  readonly sent = new Map<string, Buffer>();
  /** May change a file or, with null, lose it. */
  meddle: (name: string, contents: Buffer) => Buffer | string | null = (_, contents) => contents;

  private readonly server = createServer((request, response) => {
    const { pathname } = new URL(request.url ?? "", "http://localhost");
    const name = pathname.slice(StaticSite.path.length) || "index.html";
    const file = join(pocketFolder, name);
    const isThere = pathname.startsWith(StaticSite.path) && existsSync(file);
    const contents = isThere ? this.meddle(name, readFileSync(file)) : null;
    if (contents === null) return response.writeHead(404).end();
    this.sent.set(name, Buffer.from(contents));
    const type = types[extname(name)] ?? "application/octet-stream";
    return response.writeHead(200, { "Content-Type": type }).end(contents);
  });

  get home(): string {
    return `http://127.0.0.1:${this.port}${StaticSite.path}`;
  }

  async start(): Promise<void> {
    await once(this.server.listen(this.port, "127.0.0.1"), "listening");
    this.port = (this.server.address() as AddressInfo).port;
  }

  stop(): void {
    this.server.close();
    this.server.closeAllConnections();
  }
}
