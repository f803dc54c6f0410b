// Makes moves on the analysis board. The server judges each; the board does not wait for it.
import { useRef, useState } from "preact/hooks";
import { tellEffects } from "../../kit/narration";
import { announce } from "../../kit/speech";
import { judge, type Objection } from "../api";
import { colours } from "../placement";
import { say } from "../say";
import { soundOff } from "../sound";
import { type Node, nodeAt, withMove } from "./tree";
import { change, study } from "./work";

export function usePlaying(node: Node) {
  const [sent, setSent] = useState<{ node: Node; move: string } | null>(null);
  const [refused, setRefused] = useState<{ node: Node; objection: Objection } | null>(null);
  const queue = useRef(Promise.resolve(true));

  async function send(move: string): Promise<boolean> {
    const before = study.peek();
    const from = nodeAt(before.tree, before.at);
    setSent({ node: from, move });
    setRefused(null);
    const verdict = await judge(from.fen, { chess960: before.tree.chess960 }, move);
    setSent(null);
    if (study.peek() !== before) return false;
    if ("objection" in verdict) {
      setRefused({ node: from, ...verdict });
      return false;
    }
    const { san, uci, position, effects } = verdict;
    const { fen, check } = position;
    change(withMove(before, { parent: before.at, san, uci, fen, check }));
    soundOff(effects);
    const names = colours.map((value) => [value, say("chess.colour", { value })]);
    announce(tellEffects("chess", effects, Object.fromEntries(names)));
    return true;
  }

  return {
    sent: sent?.node === node ? sent.move : null,
    objection: refused?.node === node ? refused.objection : undefined,
    forgive: () => setRefused(null),
    /** A move made before the last is answered waits its turn. */
    play(move: string): Promise<boolean> {
      queue.current = queue.current.then(() => send(move));
      return queue.current;
    },
  };
}
