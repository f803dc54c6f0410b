import { useEffect, useState } from "preact/hooks";
import type { Table, TableProps } from "../../kit/contract";
import { Button, IconButton } from "../../kit/ui/button";
import { type Chess, judge } from "../api";
import { MoveSheet } from "../board/move-sheet";
import { notesAt, playCoached, takeBack } from "../coach/coaching";
import { SecondThoughts, TableHint } from "../coach/panel";
import { readPlacement } from "../placement";
import { say } from "../say";
import { useShortcuts } from "../shortcuts";
import { drawing, flip, touch } from "./state";

/** A claim that holds now, or else one that declares the move that would bring it about. */
export function claimOf({ live }: Table<Chess>) {
  const [now] = live.claimable;
  if (now) return { action: "claim", label: say("chess.screen.claim"), reason: now };
  const [uci, reasons] = Object.entries(live.claimable_after)[0] ?? [];
  const move = uci && live.legal_san[uci];
  if (!move || !reasons?.[0]) return null;
  const label = say("chess.screen.claim_with", { move });
  return { action: `claim ${move}`, label, reason: reasons[0] };
}

/** The one button that this moment calls for, if any. */
function Timely({ table }: TableProps<Chess>) {
  if (!table.canAct) return null;
  const claim = claimOf(table);
  if (!claim && !table.live.suggest_draw) return null;
  return (
    <Button look="primary" onClick={() => table.act(claim?.action ?? "offer_draw")}>
      {claim?.label ?? say("chess.screen.offer_draw")}
    </Button>
  );
}

function Entering({ table, onClose }: TableProps<Chess> & { onClose(): void }) {
  const [problem, setProblem] = useState<string>();
  const { live, rules } = table;
  const myTurn = table.seat !== null && table.mine.includes(table.seat);

  // Typed text is judged first, since the table would take a word such as "resign" at face value.
  async function play(move: string): Promise<boolean> {
    setProblem(myTurn ? undefined : say("chess.screen.not_your_turn"));
    if (!myTurn) return false;
    const send = async (uci: string) => (await playCoached(table, uci)) !== "refused";
    if (live.legal.includes(move)) return send(move);
    const verdict = await judge(live.position.fen, { ...rules, touch_move: false }, move);
    if (!("objection" in verdict)) return send(verdict.uci);
    setProblem(verdict.objection.message);
    return false;
  }

  return (
    <MoveSheet
      placement={readPlacement(live.position.fen)}
      moves={myTurn ? live : null}
      problem={problem ?? table.refusal?.message}
      onMove={play}
      onPick={(square) => touch(table, square)}
      onClose={onClose}
    />
  );
}

export function Controls({ table }: TableProps<Chess>) {
  const [entering, setEntering] = useState(false);
  const playing = table.mine.length > 0 && !table.live.result;
  // Face to face, each end has these buttons, and the keyboard goes with the move.
  const atThisEnd = !table.faceToFace || table.mine.includes(table.seat ?? -1);
  const held = atThisEnd && notesAt(table).held;
  const enter = () => {
    if (held) takeBack(table);
    table.lookAt(null);
    setEntering(playing);
  };
  useShortcuts(atThisEnd ? { "/": enter } : {});
  useEffect(() => {
    drawing.value = false;
  }, [table.id, playing]);

  return (
    <>
      {held && <SecondThoughts table={table} uci={held.uci} />}
      <div class={table.live.result ? "chess-controls over" : "chess-controls"}>
        {table.live.result?.reason === "checkmate" && (
          <small>{say("chess.screen.try_escapes")}</small>
        )}
        <Timely table={table} />
        {playing && table.coached && <TableHint table={table} />}
        {playing && (
          <IconButton icon="keyboard" label={say("chess.screen.enter_move")} onClick={enter} />
        )}
        <IconButton
          icon="edit"
          label={say("chess.screen.draw_arrows")}
          aria-pressed={drawing.value}
          onClick={() => {
            drawing.value = !drawing.value;
          }}
        />
        <IconButton icon="flip" label={say("chess.screen.flip")} onClick={() => flip(table)} />
      </div>
      {entering && playing && <Entering table={table} onClose={() => setEntering(false)} />}
    </>
  );
}
