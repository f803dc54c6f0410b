// The engine's speed in Chromium beside the program's, by processor time, in turns.
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { program } from "../harness";
import { withModule } from "./numbers";

const benches = 4;

function nativeSeconds(): number {
  const script = `TIMEFORMAT="%U %S"; { time yes bench | head -n ${benches} | "$0" uci >/dev/null; } 2>&1`;
  const times = execFileSync("bash", ["-c", script, program], { encoding: "utf8" });
  return times.split(" ").reduce((sum, time) => sum + Number(time), 0);
}

test("the engine's speed", () =>
  withModule(async (count, page) => {
    const browser = await page.context().newCDPSession(page);
    await browser.send("Performance.enable");
    const used = async () => {
      const { metrics } = await browser.send("Performance.getMetrics");
      return metrics.find(({ name }) => name === "ThreadTime")?.value ?? Number.NaN;
    };
    for (let round = 1; round <= 5; ++round) {
      const before = await used();
      let nodes = 0;
      for (let run = 0; run < benches; ++run) nodes += Number.parseInt(await count("bench"), 10);
      const [pocket, native] = [(await used()) - before, nativeSeconds()];
      const rate = (seconds: number) => Math.round(nodes / seconds / 1000);
      const share = Math.round((100 * native) / pocket);
      console.log(`${rate(pocket)} against ${rate(native)} thousand nodes a second: ${share}%`);
    }
  }));
