// A server that shares its host name with other things.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { play, twoPeople } from "../chess-helpers";
import { browserTest, program, Server } from "../harness";

const path = "/Family/games";

function underAPath(): Server {
  return Object.assign(new Server(), { flags: ["--path", "Family/games/"], prefix: path });
}

browserTest(
  "under a path, the pages ask for nothing outside it",
  async (parlour) => {
    const page = await parlour.device();
    const asked: string[] = [];
    page.on("request", (request) => asked.push(request.url()));
    page.on("websocket", (socket) => asked.push(socket.url()));
    const id = await parlour.sit(page, twoPeople);
    await play(page, "e2e4");
    await page.reload();
    await play(page, "e7e5");
    await page.goto(`${parlour.server.url}${path}`);
    await page.locator(`a[href="${path}/table/${id}"]`).first().click();
    await play(page, "g1f3");
    const fetched = asked.filter((address) => /^(http|ws):/.test(address));
    assert.deepEqual(
      fetched.filter((address) => !new URL(address).pathname.startsWith(path)),
      [],
    );

    const link = `${parlour.server.url}${path}/table/${id}`;
    const flags = ["--data", `${parlour.server.data}/terminal`];
    const watched = spawnSync(program, ["play", "join", link, "--watch", ...flags], {
      input: "quit\n",
    });
    assert.match(String(watched.stdout), /Nf3/);
    for (const bad of ["/api", "/a b", "/.."]) {
      const refused = spawnSync(program, ["serve", "--path", bad, "--port", "0", ...flags]);
      assert.match(String(refused.stderr), /--path takes a path/);
    }
  },
  { newServer: underAPath },
);
