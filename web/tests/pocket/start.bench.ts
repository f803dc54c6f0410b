// How soon a return visit can be played, on a slow processor. Chromium's own throttle spares workers,
// so all its processes are stopped for three quarters of the time instead.
import { setTimeout } from "node:timers/promises";
import type { Page } from "playwright-core";
import { play, twoPeople } from "../chess-helpers";
import { phone, sharedBrowser } from "../harness";
import { pocketTest } from "./editions";

const [runMillis, restMillis] = [5, 15];

async function processes() {
  const browser = await (await sharedBrowser()).newBrowserCDPSession();
  const { processInfo } = await browser.send("SystemInfo.getProcessInfo");
  await browser.detach();
  return processInfo;
}

/** Runs in the page. */
function noteWhenReady(): void {
  new MutationObserver((_, observer) => {
    if (!document.querySelector('.table[data-can-act="true"] [data-piece]')) return;
    observer.disconnect();
    requestAnimationFrame(() => Object.assign(window, { readyAt: performance.now() }));
  }).observe(document, { subtree: true, childList: true, attributes: true });
}

async function timeReturn(page: Page): Promise<string> {
  const before = await processes();
  let isLoading = true;
  const slowing = (async () => {
    while (isLoading) {
      for (const { id } of before) process.kill(id, "SIGSTOP");
      await setTimeout(restMillis);
      for (const { id } of before) process.kill(id, "SIGCONT");
      await setTimeout(runMillis);
    }
  })();
  const ready = await page
    .reload()
    .then(() =>
      page.waitForFunction(() => Reflect.get(window, "readyAt"), null, {
        polling: 200,
        timeout: 120_000,
      }),
    )
    .finally(() => {
      isLoading = false;
    });
  await slowing;
  const used = (all: typeof before) => all.reduce((sum, { cpuTime }) => sum + cpuTime * 1000, 0);
  const busy = Math.round(used(await processes()) - used(before));
  return `ready in ${Math.round(Number(await ready.jsonValue()))} ms; ${busy} ms of processor time`;
}

pocketTest("a return visit, slowed four times", async (parlour) => {
  const page = await parlour.device(phone);
  await page.addInitScript(noteWhenReady);
  await parlour.sit(page, twoPeople);
  await play(page, "e2e4 e7e5");
  for (let run = 0; run < 5; ++run) console.log(await timeReturn(page));
});
