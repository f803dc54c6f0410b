// Firefox and WebKit as Debian has them, which Playwright cannot drive. Only a little of WebDriver is needed.
import assert from "node:assert/strict";
import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { delimiter, join } from "node:path";
import { setTimeout } from "node:timers/promises";

const patienceMillis = 60_000;

export function onPath(name: string): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return folders.map((folder) => join(folder, name)).find((path) => existsSync(path));
}

export const otherBrowsers = {
  Firefox: {
    needs: ["geckodriver", "firefox-esr"],
    command: (port: number) => ["geckodriver", `--port=${port}`, "--websocket-port=0"],
    capabilities: {
      "moz:firefoxOptions": {
        binary: onPath("firefox-esr"),
        args: ["-headless"],
        prefs: { "ui.prefersReducedMotion": 1 },
      },
    },
  },
  WebKit: {
    needs: ["WebKitWebDriver", "xvfb-run"],
    command: (port: number) => ["xvfb-run", "-a", "WebKitWebDriver", `--port=${port}`],
    capabilities: {},
  },
};

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

/** Asks until there is an answer. */
export async function eventually<T>(what: string, ask: () => Promise<T>): Promise<NonNullable<T>> {
  for (const began = Date.now(); Date.now() - began < patienceMillis; await setTimeout(20)) {
    const answer = await ask();
    if (answer) return answer;
  }
  assert.fail(`This never came: ${what}`);
}

export class Driver {
  private session = "";

  private constructor(
    private readonly process: ChildProcess,
    private readonly port: number,
  ) {}

  static async use(name: keyof typeof otherBrowsers, body: (driver: Driver) => Promise<void>) {
    const { command, capabilities } = otherBrowsers[name];
    const port = await freePort();
    const [program = "", ...flags] = command(port);
    const env = { ...process.env, WEBKIT_DISABLE_COMPOSITING_MODE: "1" };
    // In a group of its own, so that the browser and its display end with it.
    const driver = new Driver(
      spawn(program, flags, { env, detached: true, stdio: "ignore" }),
      port,
    );
    try {
      await eventually("the driver", () => driver.send("GET", "/status").catch(() => null));
      const made = await driver.send("POST", "/session", {
        capabilities: { alwaysMatch: capabilities },
      });
      driver.session = `/session/${made.sessionId}`;
      await body(driver);
    } finally {
      if (driver.session) await driver.send("DELETE", "").catch(() => {});
      if (driver.process.pid) process.kill(-driver.process.pid);
    }
  }

  async goto(url: string): Promise<void> {
    await this.send("POST", "/url", { url });
    await this.awaitClient();
  }

  /** As a person would. Firefox's driver forces a reload, which passes over a service worker. */
  async reload(): Promise<void> {
    const born = () => performance.timeOrigin;
    const before = await this.evaluate(born, null);
    await this.evaluate(() => void window.setTimeout(() => location.reload()), null).catch(
      () => {},
    );
    const isNew = async () => (await this.evaluate(born, null).catch(() => before)) > before + 5;
    await eventually("the reload", isNew);
    await this.awaitClient();
  }

  /** Runs a function in the page. It can use nothing from outside itself. */
  evaluate<Given, T>(run: (given: Given) => T, given: Given): Promise<Awaited<T>> {
    return this.send("POST", "/execute/sync", {
      script: `return (${run})(arguments[0])`,
      args: [given],
    });
  }

  /** With the mouse, where it is drawn, whatever lies over it. */
  async click(selector: string): Promise<void> {
    const middle = async (wanted: string) => {
      // The die travels to its player, and a click must not land where it has just been.
      await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
      const isPassing = (one: Animation) =>
        one.playState === "running" && one.effect?.getTiming().iterations === 1;
      if (document.getAnimations().some(isPassing)) return null;
      const element = document.querySelector(wanted);
      element?.scrollIntoView({ block: "nearest" });
      const box = element?.getBoundingClientRect();
      return box && { x: Math.round(box.x + box.width / 2), y: Math.round(box.y + box.height / 2) };
    };
    const place = await eventually(selector, () => this.evaluate(middle, selector));
    const actions = [
      { type: "pointerMove", duration: 0, ...place },
      { type: "pointerDown", button: 0 },
      { type: "pointerUp", button: 0 },
    ];
    await this.send("POST", "/actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
  }

  /** WebKit's driver answers before a page's modules have run. */
  private async awaitClient(): Promise<void> {
    await eventually("the page", () =>
      this.evaluate(() => !!document.querySelector("#app *"), null),
    );
  }

  private async send(method: string, path: string, body?: object) {
    const address = `http://127.0.0.1:${this.port}${this.session}${path}`;
    const response = await fetch(address, {
      method,
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify(body) ?? null,
    });
    const { value } = await response.json();
    assert.ok(response.ok, `${path}: ${value?.error} ${value?.message}`);
    return value;
  }
}
