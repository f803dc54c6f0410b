import assert from "node:assert/strict";
import { test } from "node:test";
import { fileName } from "../../src/app/kit/files";
import { isLoopback } from "../../src/app/lobby/loopback";
import { readRulesFile, writeRulesFile } from "../../src/app/setup/rules-file";
import { readClock, writeTime } from "../../src/app/table/time";

const ours = { game: "ludo", name: "Zoë's way", rules: { dice: 2 } };
const clean = writeRulesFile(ours);
const read = (bytes: string | Buffer) =>
  readRulesFile(new Blob([new Uint8Array(Buffer.from(bytes))]), "Sunday.json", "ludo");

const savings = {
  clean,
  "a BOM": `\ufeff${clean}`,
  CRLF: clean.replaceAll("\n", "\r\n"),
  "UTF-16": Buffer.from(`\ufeff${clean}`, "utf16le"),
  "UTF-16 with no BOM": Buffer.from(clean, "utf16le"),
  "big-endian UTF-16": Buffer.from(`\ufeff${clean}`, "utf16le").swap16(),
  "Windows-1252": Buffer.from(clean, "latin1"),
  "another letter case": clean.replace('"rules"', '"Rules"').replace("ludo", " LUDO "),
};
for (const [how, bytes] of Object.entries(savings)) {
  test(`a rules file reads the same: ${how}`, async () => {
    assert.deepEqual(await read(bytes), ours);
  });
}

test("bare options are named after their file", async () => {
  assert.deepEqual(await read('{"dice": 2}'), { ...ours, name: "Sunday" });
});

test("a file that is not these rules is refused with its cause", async () => {
  assert.match(String(await read(clean.slice(0, 30))), /not JSON/);
  assert.match(String(await read("[]")), /holds no rules/);
  assert.match(String(await read(clean.replace("parlour-rules", "other"))), /holds no rules/);
  assert.match(String(await read(clean.replace("ludo", "chess"))), /another game: chess/);
  assert.match(String(await read(clean.replace(": 1,", ": 2,"))), /newer/);
  assert.match(String(await read(" ".repeat(70_000))), /limit is 64 KB/);
});

test("a name cannot bring a path or a second extension into a download", () => {
  assert.equal(fileName("../Zoë: \u202egpj.exe", "json"), "Zoë-gpj-exe.json");
  assert.equal(fileName("///", "json"), "parlour.json");
});

test("every spelling of the loopback is known, and nothing else", () => {
  const local = ["localhost", "a.localhost", "127.8.0.1", "0.0.0.0", "[::1]", "[::ffff:127.0.0.1]"];
  const remote = ["192.168.1.127", "localhost.example", "127.example", "[fe80::1]"];
  const hosts = [...local, ...remote].filter((host) => isLoopback(`http://${host}:8080`));
  assert.deepEqual(hosts, local);
});

test("a clock waits out its delay, runs only for one seat, and stops at nought", () => {
  const times = { left_ms: [60_000, 9_000], running: 0, since: 1_000, delay_ms: 2_000 };
  const clocks = { ...times, controls: [], paused: false };
  assert.deepEqual(readClock(clocks, 0, 2_500), { running: true, left: 60_000, delay: 500 });
  assert.equal(readClock(clocks, 0, 4_000).left, 59_000);
  assert.equal(readClock(clocks, 0, 99_000).left, 0);
  assert.equal(readClock(clocks, 1, 99_000).left, 9_000);
  assert.equal(readClock({ ...clocks, paused: true }, 0, 99_000).left, 60_000);
  const written = [0, 9_999, 10_000, 300_000, 3_661_000].map(writeTime);
  assert.deepEqual(written, ["0:00.0", "0:09.9", "0:10", "5:00", "1:01:01"]);
});
