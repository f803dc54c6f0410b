// One sheet from which any game starts.
import "./setup.css";
import { useSignal } from "@preact/signals";
import { useEffect, useId, useState } from "preact/hooks";
import { call } from "../../kit/api";
import type { GameCard, GameScreens } from "../../kit/contract";
import { addTokens } from "../../kit/keyring";
import { useLoaded } from "../../kit/loading";
import { rememberNames } from "../../kit/names";
import { navigate, type SetupRequest, setupRequest } from "../../kit/navigation";
import { playersOf } from "../../kit/players";
import { say } from "../../kit/say";
import { Button } from "../../kit/ui/button";
import { Choice, Fold, Switch } from "../../kit/ui/options";
import { Loading, Problem } from "../../kit/ui/page";
import { Sheet } from "../../kit/ui/sheet";
import { ClockChoice } from "./clock";
import { CoachChoice } from "./coach";
import {
  type Draft,
  type DraftProps,
  firstDraft,
  lastDrafts,
  matchable,
  tableRequest,
  withMatchedLevel,
} from "./draft";
import { noteMatchedTable } from "./matching";
import { HouseRules, Presets } from "./rules";
import { Seats } from "./seats";

interface SetupProps {
  card: GameCard;
  request: SetupRequest;
}

interface Opened {
  id: string;
  host_token: string;
  tokens: (string | null)[];
}

const turnTimers = [0, 15, 30, 60, 120];
const loadingPatienceMillis = 400;

function close(): void {
  setupRequest.value = null;
}

function Starter({ draft, change, names }: DraftProps & { names: string[] }) {
  return (
    <Choice
      label={say("app.setup.starter")}
      options={[
        { value: null, label: say("app.setup.starter_roll") },
        ...names.map((label, value) => ({ value, label })),
      ]}
      about={say("app.setup.starter_about")}
      value={draft.starter}
      onChange={(starter) => change({ starter })}
    />
  );
}

function AtTheTable({ draft, change, screens }: DraftProps & { screens: GameScreens }) {
  // A choice remembered from last time must not take anyone by surprise.
  const [open] = useState(draft.realDice || draft.turnSeconds > 0);
  return (
    <Fold title={say(screens.hasDice ? "app.setup.dice_and_timer" : "app.setup.timer")} open={open}>
      {screens.hasDice && (
        <Switch
          label={say("app.setup.real_dice")}
          about={say("app.setup.real_dice_about")}
          value={draft.realDice}
          onChange={(realDice) => change({ realDice })}
        />
      )}
      <Choice
        label={say("app.setup.turn_time")}
        about={say("app.setup.timer_about")}
        options={turnTimers.map((value) => ({ value, label: say("app.setup.timers", { value }) }))}
        value={draft.turnSeconds}
        onChange={(turnSeconds) => change({ turnSeconds })}
      />
    </Fold>
  );
}

/** Opens the table and goes to it, or tells why not. */
async function start(request: SetupRequest, draft: Draft, screens: GameScreens): Promise<string> {
  const reply = await call<Opened>("tables", { body: tableRequest(request, draft, screens) });
  if (!reply.ok) return reply.error.message;
  addTokens(reply.id, [reply.host_token, ...reply.tokens.flatMap((token) => token ?? [])]);
  if (draft.matchFrom && matchable(draft, screens.setup)) noteMatchedTable(reply.id);
  rememberNames(draft.seats.flatMap(({ kind, name }) => (kind === "human" ? name.trim() : [])));
  // The choices for one position are not the family's usual ones.
  if (request.start === undefined) lastDrafts.update((all) => ({ ...all, [request.game]: draft }));
  navigate(`/table/${reply.id}`);
  return "";
}

/** What to call each row, while its colour may be yet to be tossed for. */
function namesIn(draft: Draft, card: GameCard): string[] {
  const named = draft.seats.map((seat, row) => {
    const unnamed = draft.toss ? say("app.setup.player", { number: row + 1 }) : "";
    const name = seat.kind === "human" ? seat.name.trim() : "";
    return { ...seat, name: name || unnamed };
  });
  return playersOf(card, named).map(({ name }) => name);
}

function SetupForm({ card, request, screens }: SetupProps & { screens: GameScreens }) {
  const { setup } = screens;
  const [chosen, setDraft] = useState(() => firstDraft(request, setup));
  const draft = withMatchedLevel(request.game, chosen, setup);
  const [problem, setProblem] = useState("");
  const starting = useSignal(false);
  const form = useId();
  const change = (changed: Partial<Draft>) => {
    setProblem("");
    setDraft((before) => ({ ...before, ...changed }));
  };
  const objection = setup.objection?.(draft.rules, draft.seats.length);
  const submit = async (event: Event) => {
    event.preventDefault();
    if (starting.peek() || objection) return;
    starting.value = true;
    setProblem(await start(request, draft, screens));
    starting.value = false;
  };
  const shared = { draft, change, card, screens, setup, names: namesIn(draft, card) };
  const footer = (
    <>
      <Problem>{objection || problem}</Problem>
      <Button
        look="primary"
        class="start"
        type="submit"
        form={form}
        disabled={Boolean(objection)}
        aria-busy={starting}
      >
        {say(
          draft.seats.some(({ kind }) => kind === "open") ? "app.setup.invite" : "app.setup.start",
        )}
      </Button>
    </>
  );
  return (
    <Sheet title={card.name} onClose={close} footer={footer}>
      <form id={form} class="stack" onSubmit={submit}>
        {request.start !== undefined && <p>{say("app.setup.from_position")}</p>}
        <Seats {...shared} />
        {setup.computerNote && draft.seats.some(({ kind }) => kind === "computer") && (
          <small>{setup.computerNote}</small>
        )}
        <CoachChoice {...shared} />
        <Presets {...shared} />
        {screens.hasDice && <Starter {...shared} />}
        {screens.hasClocks && <ClockChoice {...shared} />}
        <HouseRules {...shared} />
        <AtTheTable {...shared} />
      </form>
    </Sheet>
  );
}

/** Opening a sheet restyles the whole page, so it is done once, and after the tap has shown. */
export function SetupSheet(props: SetupProps) {
  const screens = useLoaded(props.card.load);
  const [since, setSince] = useState<"tap" | "paint" | "long">("tap");
  useEffect(() => {
    setSince("paint");
    const timer = setTimeout(() => setSince("long"), loadingPatienceMillis);
    return () => clearTimeout(timer);
  }, []);
  if (screens && since !== "tap") return <SetupForm {...props} screens={screens} />;
  if (since !== "long") return null;
  return (
    <Sheet title={props.card.name} onClose={close}>
      <Loading />
    </Sheet>
  );
}
