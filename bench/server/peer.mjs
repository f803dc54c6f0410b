// boardgame.io serving the least game there is, from memory: each move adds one and ends the turn.
// Usage: node peer.mjs FOLDER, where the folder has boardgame.io in its node_modules.
import { createRequire } from "node:module";
import { join, resolve } from "node:path";

process.env.NODE_ENV = "production";
const { Server } = createRequire(join(resolve(process.argv[2]), "here.js"))("boardgame.io/server");

const count = {
  name: "count",
  setup: () => ({ total: 0 }),
  moves: { add: ({ G }) => ({ total: G.total + 1 }) },
  turn: { minMoves: 1, maxMoves: 1 },
  disableUndo: true,
};

const { app } = Server({ games: [count], origins: [false] });
const listening = app.listen({ port: 0, host: "127.0.0.1", backlog: 4096 }, () => {
  console.log(`http://127.0.0.1:${listening.address().port}`);
});
