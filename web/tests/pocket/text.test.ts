// The pocket edition reads text as the program does with ICU.
import assert from "node:assert/strict";
import { test } from "node:test";
import { caseFolded, convertText, encodedSize } from "../../src/pocket/worker/services";

test("pocket: names that differ only in case or form are folded alike", () => {
  const folded = ["STRAßE", "ẞ", "Zoe\u0308", "ΟΔΥΣΣΕΎΣ", "ﬁ\u00adＮ", "Işık", "İ"].map(caseFolded);
  assert.deepEqual(folded, ["strasse", "ss", "zoë", "οδυσσεύσ", "fin", "işık", "i̇"]);
});

test("pocket: UTF-8 and Windows-1252 are read as one, wherever a file is cut", () => {
  const bytes = Buffer.concat([Buffer.from("é♘😀 "), Buffer.from("R\xe9ti \x80", "latin1")]);
  const utf16 = Buffer.from("é♘😀 Réti €", "utf16le");
  for (const [file, encoding] of [
    [bytes, "utf-8"],
    [utf16, "utf-16le"],
  ] as const) {
    for (let cut = 0; cut <= file.length; ++cut) {
      const { text, used } = convertText(file.subarray(0, cut), encoding, false);
      assert.equal(text + convertText(file.subarray(used), encoding, true).text, "é♘😀 Réti €");
      assert.equal(encodedSize(file, encoding, Buffer.byteLength(text)), used);
    }
  }
});
