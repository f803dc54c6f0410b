import "./portrait.css";
import type { ComponentChildren } from "preact";
import type { Player } from "../contract";
import { Face } from "./face";
import { Token } from "./token";

/** A player's face in a ring of their colour, with its shape. `children` lie over it. */
export function Portrait(props: {
  player: Pick<Player, "face" | "colour">;
  children?: ComponentChildren;
}) {
  const { face, colour } = props.player;
  return (
    <span class={`portrait colour-${colour}`}>
      <Face face={face} />
      <Token colour={colour} />
      {props.children}
    </span>
  );
}
