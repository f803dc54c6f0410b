// Each game from the home page to its end, by keyboard alone, knowing only what a screen reader
// would say: the name of whatever has the focus, and the live region.
import assert from "node:assert/strict";
import type { CDPSession, Page } from "playwright-core";
import { browserTest, laptop, type Parlour } from "../harness";

class Listener {
  readonly heard: string[] = [];
  private followed = 0;

  private constructor(
    private readonly page: Page,
    private readonly reader: CDPSession,
  ) {}

  static async at(parlour: Parlour): Promise<Listener> {
    const page = await parlour.device(laptop);
    const listener = new Listener(page, await page.context().newCDPSession(page));
    await page.exposeFunction("hear", (sentence: string) => listener.hear(sentence));
    await page.locator("[aria-live]").evaluate((region) => {
      const { hear } = window as unknown as { hear(sentence: string): void };
      new MutationObserver((changes) => {
        for (const { addedNodes } of changes) {
          for (const node of addedNodes) hear(node.textContent ?? "");
        }
      }).observe(region, { childList: true });
    });
    return listener;
  }

  private hear(sentence: string): void {
    this.heard.push(sentence);
    if (process.env.PARLOUR_TRANSCRIPT) console.log(sentence);
  }

  /** As "button: Roll", from Chromium's accessibility tree. */
  async focused(): Promise<string> {
    const expression = "document.activeElement";
    const { objectId } = (await this.reader.send("Runtime.evaluate", { expression })).result;
    const asking = { objectId: objectId ?? "", fetchRelatives: false };
    const [node] = (await this.reader.send("Accessibility.getPartialAXTree", asking)).nodes;
    return `${node?.role?.value}: ${node?.name?.value ?? ""}`;
  }

  private async until<T>(what: string, find: () => Promise<T> | T): Promise<NonNullable<T>> {
    for (let tries = 0; tries < 2_000; tries++) {
      const found = await find();
      if (found) return found;
      await this.page.waitForTimeout(10);
    }
    assert.fail(`${what}, at ${await this.focused()}, after: ${this.heard.slice(-5).join(" / ")}`);
  }

  /** Waits for the focus to come by itself. */
  focusComesTo(wanted: RegExp): Promise<string> {
    return this.until(`The focus did not come to ${wanted}`, async () => {
      const name = await this.focused();
      return wanted.test(name) ? name : null;
    });
  }

  async tabTo(wanted: RegExp): Promise<void> {
    for (let tabs = 0; !wanted.test(await this.focused()); tabs++) {
      assert.ok(tabs < 30, `Tab does not lead to ${wanted}`);
      await this.page.keyboard.press("Tab");
      const name = await this.focused();
      if (process.env.PARLOUR_TRANSCRIPT) console.log(`  [${name}]`);
      assert.doesNotMatch(name, /^(?!none)\w+: $/);
    }
  }

  /** The next announcement that matches. */
  hears(wanted: RegExp): Promise<string> {
    return this.until(`Nothing like ${wanted} was said`, () => {
      while (this.followed < this.heard.length) {
        const sentence = this.heard[this.followed++] ?? "";
        if (wanted.test(sentence)) return sentence;
      }
      return null;
    });
  }

  async press(...keys: string[]): Promise<void> {
    if (process.env.PARLOUR_TRANSCRIPT) console.log(`  [${await this.focused()}] ${keys}`);
    for (const key of keys) await this.page.keyboard.press(key);
  }

  async choose(game: RegExp): Promise<void> {
    await this.tabTo(game);
    await this.press("Enter");
    await this.page
      .getByRole("dialog")
      .getByRole("button", { name: "Play", exact: true })
      .waitFor();
  }

  async start(): Promise<void> {
    await this.tabTo(/^button: Play$/);
    await this.press("Enter");
  }
}

const end = /^You win!$| wins!$|draw/;
const turnOrEnd = new RegExp(`^Your turn\\.|${end.source}`);

async function seesWhatComesNext(listener: Listener): Promise<void> {
  await listener.tabTo(/^button: Rematch$/);
  await listener.tabTo(/^button: Review$/);
}

for (const [game, preset] of [
  ["Snakes & Ladders", "Little ones"],
  ["Ludo", "Quick"],
]) {
  browserTest(`${game} is played by ear`, async (parlour) => {
    const listener = await Listener.at(parlour);
    await listener.choose(new RegExp(`^button: ${game}`));
    await listener.tabTo(/^radio: Classic$/);
    while ((await listener.focused()) !== `radio: ${preset}`) await listener.press("ArrowRight");
    await listener.start();
    // Each prompt comes once, and the focus is then on the control that it asks for.
    for (let said = ""; !end.test(said); ) {
      said = await listener.hears(turnOrEnd);
      if (end.test(said)) await listener.focusComesTo(/^heading: .*win/);
      else {
        await listener.focusComesTo(/roll/i.test(said) ? /^button: Roll$/ : /^button: .*The piece/);
        await listener.press("Enter");
      }
    }
    assert.ok(listener.heard.some((sentence) => /^(Sprout|Sunny) rolled/.test(sentence)));
    assert.ok(!listener.heard.includes("Your turn. Make a move"));
    await seesWhatComesNext(listener);
  });
}

/** A move, from a sentence such as "Chick moved a pawn from e7 to e5." */
function moveIn(sentence: string): string | undefined {
  const castled = /castled.*(king|queen)/.exec(sentence);
  if (castled) return castled[1] === "king" ? "O-O" : "O-O-O";
  const from = /from ([a-h][1-8])/.exec(sentence)?.[1];
  const to = /(?:to|on) ([a-h][1-8])/.exec(sentence)?.[1];
  const promoted = /became a (queen|rook|bishop|knight)/.exec(sentence)?.[1] ?? "";
  return from && from + to + (promoted === "knight" ? "n" : promoted.charAt(0));
}

browserTest("chess is played by ear, on a board kept from what is heard", async (parlour) => {
  const listener = await Listener.at(parlour);
  await listener.choose(/^button: Chess/);
  await listener.tabTo(/^radio: Rabbit/);
  await listener.press("ArrowLeft", "ArrowLeft");
  await listener.tabTo(/^switch: Coach$/);
  await listener.press("Space");
  await listener.start();
  await listener.hears(/^Your turn/);
  await listener.focusComesTo(/^region: Chess$/);
  await listener.tabTo(/^button: e2, white pawn$/);
  await listener.press("Enter", "ArrowUp", "ArrowUp", "Enter");

  while (!end.test(await listener.hears(turnOrEnd))) {
    const actions = listener.heard.flatMap((sentence) => moveIn(sentence) ?? []);
    const asking = { game: "chess", actions, suggest: { level: 11 } };
    const { suggestion } = await parlour.server.call<{ suggestion: string }>("referee", asking);
    await listener.press("/");
    await listener.focusComesTo(/^textbox: Your move$/);
    await listener.press(...suggestion, "Enter");
  }
  assert.equal(listener.heard.at(-1), "You win!");
  await seesWhatComesNext(listener);
});
