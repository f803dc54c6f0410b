import assert from "node:assert/strict";
import { test } from "node:test";
import { isLoopback } from "../../src/app/lobby/loopback";
import { readClock, writeTime } from "../../src/app/table/time";
import { fileName } from "../../src/kit/files";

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
