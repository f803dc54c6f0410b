// Cuts a file of games between games, so that each part is within what a server takes at once.

/** Where a record begins a line, or a PGN's tags follow a result and an empty line. */
const recordStart = /\n(?=\{)/g;
const pgnStart = /\s(?:1-0|0-1|1\/2-1\/2|\*)[ \t]*\r?\n\s*\n(?=\[\w+ ")/g;
const bytesAtOnce = 2 << 20;

/** One character for each byte, whatever the file's own encoding. */
const bytewise = async (part: Blob) => new TextDecoder("latin1").decode(await part.arrayBuffer());

/** At least one game, and at most `most` if they can be told apart. */
export async function nextPart(
  file: Blob,
  from: number,
  most: number,
): Promise<{ part: Blob; lines: number }> {
  const isRecords = /^(ï»¿)?\s*\{\s*"/.test(await bytewise(file.slice(0, 1000)));
  for (let size = bytesAtOnce; ; size *= 2) {
    const text = await bytewise(file.slice(from, from + size));
    const ends = [...text.matchAll(isRecords ? recordStart : pgnStart)]
      .map((found) => found.index + found[0].length)
      .filter((end) => end > text.search(/[{[]/));
    if (from + size >= file.size) ends.push(text.length);
    const end = size > bytesAtOnce ? ends[0] : ends.slice(0, most).at(-1);
    if (end === undefined) continue;
    return { part: file.slice(from, from + end), lines: text.slice(0, end).split("\n").length - 1 };
  }
}
