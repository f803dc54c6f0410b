// A browser on one side of the board, and `parlour play` on the other.
import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";
import { sees } from "./app/helpers";
import { play } from "./chess-helpers";
import { browserTest, program } from "./harness";

/** What a script is told. Each of its moves waits for its turn. */
async function script(flags: string[], lines: string): Promise<string> {
  const running = promisify(execFile)(program, ["play", ...flags, "--words"], { timeout: 60_000 });
  running.child.stdin?.end(lines);
  return (await running).stdout;
}

browserTest(
  "a terminal joins a browser's table, and resumes it beside the server",
  async (parlour) => {
    const { url, data } = parlour.server;
    const page = await parlour.device();
    const seats = [{ kind: "human", name: "Ann" }, { kind: "open" }];
    const id = await parlour.sit(page, { game: "chess", seats });
    const link = `${url}/join/${(await parlour.state(page)).code}`;

    const joined = script(
      ["join", link, "--name", "Ben", "--data", join(data, "guest")],
      "e7-e5\n",
    );
    await page.locator(".table").waitFor();
    await play(page, "f2f3");
    assert.match(await joined, /^1\. f3 {2}Ann moved/m);

    await play(page, "g2g4");
    assert.match(
      await script(["resume", id, "--seat", "Ben", "--data", data], "qh4\n"),
      /Ben wins!/,
    );
    await sees(page, "Ben wins");
  },
);
