import "./app/style/tokens.css";
import "./app/style/base.css";
import { render } from "preact";
import { games } from "./registry";

render(
  games.map((game) => <game.Thumbnail key={game.id} />),
  document.getElementById("app") ?? document.body,
);
