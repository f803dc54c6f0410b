// A table's game as PGN, to keep or to go over.

import { fetchText } from "../../kit/api";
import type { Table } from "../../kit/contract";
import { download } from "../../kit/files";
import { navigate } from "../../kit/navigation";
import type { Chess } from "../api";
import { bottomOf } from "./state";

export const pgnOf = (table: string) => fetchText(`tables/${encodeURIComponent(table)}/export/pgn`);

export async function save(table: Table<Chess>): Promise<void> {
  const pgn = await pgnOf(table.id);
  if (!pgn.ok) return table.tell(pgn.error.message);
  const nameOf = (colour: string) => table.players.find(({ side }) => side === colour)?.name;
  download(["white", "black"].map(nameOf).join(" "), "pgn", pgn.text);
}

export async function analyse(table: Table<Chess>): Promise<void> {
  const [pgn, work] = await Promise.all([pgnOf(table.id), import("../analysis/work")]);
  const problem = pgn.ok ? await work.openGame(new Blob([pgn.text])) : pgn.error.message;
  if (problem) return table.tell(problem);
  work.bottom.set(bottomOf(table));
  navigate("/chess/analysis");
}
