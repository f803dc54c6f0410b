import type { Page } from "playwright-core";
import type { Board, Command, Tournament } from "../src/app/tournaments/tournament";
import type { Family } from "./family/helpers";

export const cousins = ["Ann", "Bo", "Cy", "Di", "Eli", "Flo", "Gus"];

export const boardCard = (page: Page, index: number) => page.locator(".cup-board").nth(index);

/** A tournament, as seen and run over HTTP. */
export class Cup {
  constructor(
    private readonly family: Family,
    readonly id: string,
  ) {}

  /** Of the whole household, seeded in the order that they came, with its first round paired. */
  static async start(family: Family, plan: object): Promise<Cup> {
    const { people } = await family.call<{ people: { id: string }[] }>("people");
    const players = people.map(({ id }) => ({ person: id }));
    const usual = {
      name: "Cousins' Cup",
      game: "chess",
      kind: "swiss",
      planned_rounds: 3,
      players,
    };
    const { id } = await family.call<Tournament>("tournaments", { ...usual, ...plan });
    const cup = new Cup(family, id);
    await cup.act({ type: "pair", round: 1 });
    return cup;
  }

  static onShow(family: Family, page: Page): Cup {
    return new Cup(family, page.url().split("/").at(-1) ?? "");
  }

  get path(): string {
    return `/tournaments/${this.id}`;
  }

  now(): Promise<Tournament> {
    return this.family.call(`tournaments/${this.id}`);
  }

  act(command: Command): Promise<Tournament> {
    return this.family.call(`tournaments/${this.id}/actions`, command);
  }

  async boards(): Promise<readonly Board[]> {
    return (await this.now()).rounds.at(-1)?.boards ?? [];
  }

  /** The higher seed wins each game that is open. */
  async settle(): Promise<Tournament> {
    const round = (await this.now()).rounds.length;
    for (const { players, points } of await this.boards()) {
      const places = players.map((one) => players.filter((other) => other <= one).length);
      if (points.length === 0) await this.act({ type: "score", round, players, places });
    }
    return this.now();
  }

  async playRound(): Promise<void> {
    const { rounds } = await this.settle();
    await this.act({ type: "pair", round: rounds.length + 1 });
  }
}

/** Stands in for the printer, and keeps the page as it would be printed. */
export async function printed(page: Page, start: () => Promise<void>): Promise<string> {
  await page.evaluate(() => {
    window.print = () => {};
  });
  await start();
  return (await page.locator(".print-page").textContent()) ?? "";
}

export async function fromMenu(page: Page, item: string): Promise<void> {
  await page.getByRole("button", { name: "Menu", exact: true }).click();
  await page.getByRole("dialog").getByText(item, { exact: true }).click();
}
