// The moves as buttons. A finger taps the pawns, so theirs are shown only for the keyboard.
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Player, TableProps } from "../kit/contract";
import { Button, IconButton } from "../kit/ui/button";
import { Die } from "../kit/ui/die";
import { Icon } from "../kit/ui/icon";
import { byKeyboard, Choosing, type MovablePiece, pointAt } from "./choosing";
import { DangerLegend, showsDanger } from "./danger";
import { describeMove, describePiece } from "./description";
import { Huddle } from "./drawing/stacks";
import { HintButton, hintAt } from "./hinting";
import { Legend, Swatch } from "./legend";
import { say } from "./say";
import { asColour, countOn, type Ludo, type LudoTable, type Move, moverOf } from "./shapes";
import { Track } from "./track";

const mostTelling = ["sent_home", "captured", "finished", "jumped", "entered"] as const;

function inBrief(move: Move): string {
  const type = mostTelling.find((wanted) => move.effects.some((effect) => effect.type === wanted));
  return say("ludo.twin.brief", { type: type ?? "stepped", squares: move.path.length });
}

interface ChoiceProps {
  table: LudoTable;
  moves: readonly Move[];
  about: string;
  onClick(): void;
  children: ComponentChildren;
}

function ChoiceButton({ table, moves, about, onClick, children }: ChoiceProps) {
  const hinted = moves.some(({ action }) => action === hintAt(table)?.action);
  const point = () => pointAt(moves);
  const leave = () => pointAt();
  return (
    <Button
      class={hinted ? "ludo-twin hinted" : "ludo-twin"}
      data-moves={moves.map(({ action }) => action).join(",")}
      onClick={onClick}
      onMouseEnter={point}
      onMouseLeave={leave}
      onFocus={() => byKeyboard.peek() && point()}
      onBlur={leave}
    >
      {children}
      <span class="unseen">{about}</span>
      {hinted && <span class="unseen">{say("ludo.hint.marked")}</span>}
    </Button>
  );
}

interface RowProps {
  table: LudoTable;
  choosing: Choosing;
}

function PieceButtons({ table, choosing }: RowProps) {
  return choosing.pieces.map((piece) => {
    const [only, another] = piece.moves;
    const does = only && !another ? only : null;
    const what = does
      ? describeMove(does)
      : say("ludo.spoken.choices", { count: piece.moves.length });
    return (
      <ChoiceButton
        key={piece.from}
        table={table}
        moves={piece.moves}
        about={`${describePiece(new Track(table.rules), table.position, piece.from)} ${what}`}
        onClick={() => choosing.pick(piece)}
      >
        <b class="ludo-twin-letter">{piece.letter}</b>
        {does ? inBrief(does) : <Icon name="forward" />}
      </ChoiceButton>
    );
  });
}

function MoveButtons({ table, choosing, piece }: RowProps & { piece: MovablePiece }) {
  const { dice = [] } = table.position;
  const colour = moverOf(table.position) ?? "red";
  return piece.moves.map((move) => (
    <ChoiceButton
      key={move.action}
      table={table}
      moves={[move]}
      about={`${describePiece(new Track(table.rules), table.position, move.from)} ${describeMove(move)}`}
      onClick={() => choosing.choose(move)}
    >
      {piece.moves.length <= 3 || move.pieces > 1 ? (
        <Swatch>
          <Huddle colour={colour} count={move.pieces} spot={{ x: 0, y: 0.2, radius: 0.36 }} />
        </Swatch>
      ) : null}
      {(dice.includes(move.roll) ? [move.roll] : dice).map((face, index) => (
        <Die key={index} face={face} />
      ))}
      {piece.moves.length <= 2 && inBrief(move)}
    </ChoiceButton>
  ));
}

function Buttons({ table, choosing }: RowProps) {
  const { counting, picked, pieces } = choosing;
  const back = (
    <IconButton icon="undo" label={say("ludo.twin.back")} onClick={() => choosing.putBack()} />
  );
  if (counting) {
    return (
      <>
        <Button look="primary" class="ludo-twin" data-repeats onClick={() => choosing.countOne()}>
          {say("ludo.count.hop", { number: counting.squares + 1 })}
        </Button>
        <Button icon="last" onClick={() => choosing.send(counting.move)}>
          {say("ludo.count.rest")}
        </Button>
        {back}
      </>
    );
  }
  if (!picked) return <PieceButtons table={table} choosing={choosing} />;
  return (
    <>
      <MoveButtons table={table} choosing={choosing} piece={picked} />
      {pieces.length > 1 && back}
    </>
  );
}

function BoardKey({ table }: TableProps<Ludo>) {
  const colour = moverOf(table.position);
  const warned = showsDanger.value && table.canAct && table.seat !== null && colour;
  const legend = useMemo(() => <Legend rules={table.rules} />, [JSON.stringify(table.rules)]);
  return warned ? <DangerLegend table={table} colour={warned} /> : legend;
}

export function Controls({ table }: TableProps<Ludo>) {
  const choosing = new Choosing(table);
  const row = useRef<HTMLFieldSetElement>(null);
  const stage =
    choosing.pieces.length > 0 && `${table.shown} ${choosing.picked?.from} ${!choosing.counting}`;
  const hint = hintAt(table);
  // The first choice takes the focus, unless a sheet or a field has it.
  useLayoutEffect(() => {
    const busy = document.activeElement?.closest("dialog, input, select, textarea");
    const first =
      row.current?.querySelector<HTMLElement>(".hinted") ?? row.current?.querySelector("button");
    if (stage && !busy) first?.focus({ preventScroll: true });
  }, [stage, hint]);
  if (!stage && table.live.result) return null;
  const { counting, picked, pieces } = choosing;
  const shown = stage && (byKeyboard.value || counting || (picked?.moves.length ?? 0) > 1);
  const press = ({ key, ctrlKey, metaKey, altKey }: KeyboardEvent) => {
    const piece = pieces.find(({ letter }) => letter === key.toUpperCase());
    if (key === "Escape") choosing.putBack();
    else if (piece && !counting && !ctrlKey && !metaKey && !altKey) choosing.pick(piece);
  };
  return (
    <div class="ludo-controls">
      {!shown && <BoardKey table={table} />}
      {stage && (
        <fieldset
          ref={row}
          class={`colour-${moverOf(table.position)} ${shown ? "ludo-twins" : "unseen"}`}
          aria-label={say("ludo.twin.title")}
          onKeyDown={press}
        >
          <Buttons table={table} choosing={choosing} />
        </fieldset>
      )}
      {stage && !counting && !(shown && picked && pieces.length > 1) && (
        <HintButton table={table} />
      )}
    </div>
  );
}

/** Beside a player's name. */
export function PiecesHome({ table, player }: TableProps<Ludo> & { player: Player }) {
  const colour = asColour(player.side);
  if (table.position.retired?.includes(colour))
    return <small>{say("ludo.standing.retired")}</small>;
  const params = {
    count: countOn(table.position.pieces, colour, new Track(table.rules).home),
    of: table.rules.pieces_to_win,
  };
  return (
    <small class="ludo-standing">
      <Icon name="home" />
      <span aria-hidden="true">{say("ludo.standing.brief", params)}</span>
      <span class="unseen">{say("ludo.standing.home", params)}</span>
    </small>
  );
}
