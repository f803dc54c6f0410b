// A household for a test, made over HTTP, and its devices.
import type { Page } from "playwright-core";
import type { Entries } from "../../src/kit/household/facts";
import type { Household } from "../../src/kit/household/people";
import { type DeviceOptions, type Parlour, phone, type Server } from "../harness";

const faces = ["pigtails", "cap", "granny", "beard", "curls", "bob"];

export class Family {
  constructor(
    private readonly server: Server,
    readonly id: string,
    readonly key: string,
  ) {}

  static async make(server: Server, ...names: string[]): Promise<Family> {
    const { id, key } = await server.call<{ id: string; key: string }>("households", {});
    const family = new Family(server, id, key);
    for (const [at, name] of names.entries()) {
      await family.call("people", { name, face: faces[at % faces.length] });
    }
    return family;
  }

  /** The one that a page is using, once it has one. */
  static async of(server: Server, page: Page): Promise<Family> {
    const found = await page.waitForFunction(
      () => JSON.parse(localStorage.getItem("parlour.device") ?? "null")?.value.households[0],
    );
    const { id, key } = await found.jsonValue();
    return new Family(server, id, key);
  }

  /** `path` follows /api/v1/households/ID/. */
  call<T>(path: string, body?: object): Promise<T> {
    return this.server.call(`households/${this.id}${path && `/${path}`}`, body, this.key);
  }

  async names(): Promise<string[]> {
    return (await this.call<Household>("")).people.map(({ name }) => name);
  }

  async idOf(name: string): Promise<string> {
    const person = (await this.call<Household>("")).people.find((each) => each.name === name);
    if (!person) throw new Error(`${name} is not in the family.`);
    return person.id;
  }

  /** The values that stand, by key: a person's, or with null the household's own. */
  async facts<T>(name: string | null, prefix: string): Promise<Record<string, T>> {
    const path = name === null ? "facts" : `people/${await this.idOf(name)}/facts`;
    const { facts } = await this.call<{ facts: Entries }>(`${path}?prefix=${prefix}`);
    const standing = Object.entries(facts).filter(([, { value }]) => value !== null);
    return Object.fromEntries(
      standing.map(([key, { value }]) => [key.slice(prefix.length), value as T]),
    );
  }

  async invite(name?: string): Promise<string> {
    const person = name && (await this.idOf(name));
    return (await this.call<{ code: string }>("invitations", { person })).code;
  }

  /** A game of chess between two people, with these moves played. */
  async play(white: string, black: string, moves: string): Promise<string> {
    const people = [await this.idOf(white), await this.idOf(black)];
    const seats = people.map((person) => ({ kind: "human", person }));
    const { id } = await this.server.call<{ id: string }>(
      "tables",
      { game: "chess", seats },
      this.key,
    );
    for (const action of moves.split(" ").filter(Boolean)) {
      await this.server.call(`tables/${id}/actions`, { action }, this.key);
    }
    return id;
  }

  /** A new device of the family's, in this person's hands, at `path`. */
  async device(parlour: Parlour, name: string, path = "/", options: DeviceOptions = phone) {
    return this.join(parlour, await this.invite(), name, path, options);
  }

  /** A new device that is this person's alone. */
  async ownDevice(parlour: Parlour, name: string, path = "/") {
    return this.join(parlour, await this.invite(name), name, path, phone);
  }

  private async join(
    parlour: Parlour,
    code: string,
    name: string,
    path: string,
    options: DeviceOptions,
  ) {
    const { key } = await this.server.call<{ key: string }>("households/join", { code });
    const quick = { "setting/settings": { value: { speed: "fast", sound: false } } };
    await this.call("facts", { facts: quick });
    const device = { households: [{ id: this.id, key }], person: await this.idOf(name) };
    const localStorage = [
      { name: "parlour.device", value: JSON.stringify({ version: 1, value: device }) },
    ];
    const { origin } = new URL(options.lan ? this.server.lanUrl : this.server.url);
    const storageState = { cookies: [], origins: [{ origin, localStorage }] };
    const page = await parlour.device({ ...options, storageState });
    if (path !== "/") await page.goto(path);
    return page;
  }
}

/** Black mates. */
export const foolsMate = "f3 e5 g4 Qh4";

/** Waits until the server has all the page's changes. */
export async function saved(page: Page): Promise<void> {
  await page.waitForFunction(() => !localStorage["parlour.unsent"]);
}

export const whoButton = (page: Page, name: string) =>
  page.getByRole("button", { name: `${name}. Change who this is` });

async function openWho(page: Page): Promise<void> {
  await page.getByRole("button", { name: /Change who this is/ }).click();
}

export async function become(page: Page, name: string): Promise<void> {
  await openWho(page);
  await page.getByRole("dialog").getByRole("button", { name, exact: true }).click();
  await whoButton(page, name).waitFor();
}

export async function becomeNew(page: Page, name: string): Promise<void> {
  await openWho(page);
  await page.getByRole("button", { name: "Someone new" }).click();
  await page.getByRole("textbox", { name: "Name" }).fill(name);
  await page.getByRole("button", { name: "Add", exact: true }).click();
  await whoButton(page, name).waitFor();
}
