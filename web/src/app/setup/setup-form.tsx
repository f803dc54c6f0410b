// The choices from which any game starts.
import "./setup.css";
import { useSignal } from "@preact/signals";
import { useLayoutEffect, useState } from "preact/hooks";
import { forChild } from "../../kit/child";
import type { GameCard, GameScreens, Player } from "../../kit/contract";
import { useLatest, useListener } from "../../kit/hooks";
import { personOf } from "../../kit/household/people";
import { openTable } from "../../kit/household/tables";
import { navigate, type SetupRequest } from "../../kit/navigation";
import { playersOf } from "../../kit/players";
import { clashes, lastRules, saveRules, unusedName } from "../../kit/saved-rules";
import { say } from "../../kit/say";
import { Button } from "../../kit/ui/button";
import { Hand } from "../../kit/ui/hand";
import { Problem } from "../../kit/ui/page";
import { Sheet } from "../../kit/ui/sheet";
import { completed, type Draft, firstDraft, lastDrafts, matchable, tableRequest } from "./draft";
import { Levels } from "./levels";
import { noteMatchedTable } from "./matching";
import { CoachChoice, MoreChoices } from "./options";
import { HouseRules, Presets } from "./rules";
import { HowMany, Seats } from "./seats";

interface SetupProps {
  card: GameCard;
  request: SetupRequest;
  screens: GameScreens;
  onClose(): void;
}

/** The choices for one position are not the family's usual ones. */
function remember({ game, start }: SetupRequest, draft: Draft): void {
  if (start !== undefined) return;
  lastDrafts.update((all) => ({ ...all, [game]: draft }));
  lastRules.update((all) => ({ ...all, [game]: draft.rules }));
}

/** A name that was typed but not saved is saved now, beside any other rules that have it. */
function saveNamedRules(game: string, { rules, rulesName = "" }: Draft): void {
  const name = rulesName.trim();
  if (!name) return;
  saveRules({ game, rules, name: clashes({ game, name, rules }) ? unusedName(game, name) : name });
}

/** Each row's name and face, while its colour may be yet to be tossed for. */
function playersIn(draft: Draft, card: GameCard): Player[] {
  const named = draft.seats.map((seat, row) => {
    const { name, face } = personOf(seat.person) ?? seat;
    const keepsName = seat.kind === "computer" && card.computerName;
    const unnamed = draft.toss && !keepsName ? say("app.setup.player", { number: row + 1 }) : "";
    return { ...seat, face: face ?? null, name: (seat.kind === "human" && name.trim()) || unnamed };
  });
  return playersOf(card, named);
}

/** The choices, which are kept however the sheet is left. */
function useDraft(request: SetupRequest, screens: GameScreens) {
  const [first] = useState(() => firstDraft(request, screens.setup));
  const [chosen, setChosen] = useState(first);
  const unkept = useLatest({ draft: chosen === first ? null : chosen });
  const keep = (draft = unkept.current.draft) => {
    if (draft) remember(request, draft);
    unkept.current.draft = null;
  };
  useLayoutEffect(() => keep, []);
  useListener("pagehide", () => keep());
  const change = (changed: Partial<Draft>) => setChosen((before) => ({ ...before, ...changed }));
  return { draft: completed(request.game, chosen, screens.setup), change, keep };
}

export default function SetupForm({ card, request, screens, onClose }: SetupProps) {
  const { setup } = screens;
  const { draft, keep, ...choosing } = useDraft(request, screens);
  const [problem, setProblem] = useState("");
  const starting = useSignal(false);
  const change = (changed: Partial<Draft>) => {
    setProblem("");
    choosing.change(changed);
  };
  const objection = setup.objection?.(draft.rules, draft.seats.length);
  const start = async ({ currentTarget }: { currentTarget: Element }) => {
    const wrong = currentTarget.closest("dialog")?.querySelector<HTMLInputElement>("input:invalid");
    wrong?.closest("details")?.setAttribute("open", "");
    if (starting.peek() || wrong?.reportValidity() === false) return;
    starting.value = true;
    const reply = await openTable(tableRequest(request, draft, screens));
    starting.value = false;
    if (!reply.ok) return setProblem(reply.error.message);
    if (draft.matchFrom && matchable(draft, setup)) noteMatchedTable(reply.id);
    saveNamedRules(card.id, draft);
    keep({ ...draft, rulesName: "" });
    navigate(`/table/${reply.id}`);
  };
  const shared = { draft, change, card, screens, players: playersIn(draft, card) };
  const inviting = draft.seats.some(({ kind }) => kind === "open");
  const footer = (
    <>
      <Problem>{objection || problem}</Problem>
      <Button
        look="primary"
        class="start"
        icon="play"
        disabled={Boolean(objection)}
        aria-busy={starting}
        onClick={start}
      >
        {say(inviting ? "app.setup.invite" : "app.setup.start")}
      </Button>
      {forChild.value && <Hand at={["button.start"]} />}
    </>
  );
  return (
    <Sheet title={card.name} onClose={onClose} footer={footer} wide>
      {request.start !== undefined && <p>{say("app.setup.from_position")}</p>}
      <div class="setup">
        <div class="stack">
          <Seats {...shared} />
          <HowMany {...shared} />
          <Levels {...shared} />
        </div>
        <div class="stack">
          <Presets {...shared} />
          <CoachChoice {...shared} />
          <MoreChoices {...shared} />
          <HouseRules {...shared} />
        </div>
      </div>
    </Sheet>
  );
}
