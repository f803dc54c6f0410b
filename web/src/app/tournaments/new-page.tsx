// Starting a tournament: who, what, for how long, and of which kind.
import "../setup/setup.css";
import "./new.css";
import { useId, useState } from "preact/hooks";
import type { GameCard, GameScreens } from "../../kit/contract";
import { isPocket } from "../../kit/edition";
import { callHousehold } from "../../kit/household/calls";
import { onlyPerson, sendNewcomer } from "../../kit/household/people";
import { useLoaded } from "../../kit/loading";
import { numberText } from "../../kit/locale";
import { navigate } from "../../kit/navigation";
import { playersOf } from "../../kit/players";
import { randomHex } from "../../kit/random";
import { Button } from "../../kit/ui/button";
import { MessagePage, Waiting } from "../../kit/ui/message-page";
import { Choice, Fold } from "../../kit/ui/options";
import { Page, Problem } from "../../kit/ui/page";
import { useJob } from "../../kit/use-job";
import { cardOf, games } from "../../registry";
import { ClockChoice } from "../setup/clock";
import type { Draft } from "../setup/draft";
import { HouseRules, Presets } from "../setup/rules";
import { Entrants } from "./entrants";
import { Count } from "./parts";
import { KindPicture } from "./pictures";
import {
  lastPlan,
  type Outlook,
  outlookOf,
  type Plan,
  planSoFar,
  requestOf,
  spans,
  unstarted,
} from "./plan";
import { say } from "./say";
import { estimate } from "./suggestion";
import { type Kind, kinds, mostInAllPlayAll, mostRounds } from "./tournament";

interface PlanProps {
  plan: Plan;
  outlook: Outlook;
  card: GameCard;
  screens: GameScreens;
  change(changed: Partial<Plan>): void;
}

function lengthText(kind: Kind, { plan, outlook }: PlanProps): string {
  const chosen = kind === outlook.kind ? plan.length : undefined;
  const { rounds, slots } = estimate(kind, outlook.occasion, chosen);
  if (plan.span === 0) return say("cup.length.weeks", { kind, rounds, weeks: slots });
  const minutes = Math.max(5, 5 * Math.round((slots * outlook.minutes) / 5));
  if (minutes < 90) return say("cup.length.minutes", { kind, rounds, minutes });
  const hours = Math.round(minutes / 30) / 2;
  return say("cup.length.hours", { kind, rounds, hours });
}

function Kinds(props: PlanProps) {
  const { plan, outlook, change } = props;
  const { kind, occasion, rounds } = outlook;
  const id = useId();
  const offered = kinds.filter(
    (each) => each !== "all_play_all" || occasion.players <= mostInAllPlayAll || each === kind,
  );
  return (
    <fieldset class="cup-kinds stack" aria-label={say("cup.kind")}>
      <div class="chips">
        {offered.map((each) => (
          <label key={each} class="chip">
            <input
              type="radio"
              name={id}
              checked={each === kind}
              onChange={() => change({ kind: each, length: undefined })}
            />
            <KindPicture kind={each} />
            <span>
              {say("cup.kind.name", { value: each })}
              {outlook.players.length > 1 && <small>{lengthText(each, props)}</small>}
            </span>
            {each === outlook.suggested && outlook.players.length > 1 && (
              <b>{say("cup.suggested")}</b>
            )}
          </label>
        ))}
      </div>
      <small>
        {say(occasion.seats > 2 ? "cup.kind.about_heats" : "cup.kind.about", { value: kind })}
      </small>
      {kind !== "knockout" && (
        <Count
          label={say("cup.length", { kind })}
          value={kind === "all_play_all" ? (plan.length ?? 1) : rounds}
          least={1}
          most={
            kind === "all_play_all"
              ? 2
              : kind === "swiss" && occasion.seats === 2
                ? Math.min(mostRounds, estimate("all_play_all", occasion).rounds)
                : mostRounds
          }
          onChange={(length) => change({ kind, length })}
        />
      )}
    </fieldset>
  );
}

function Rules({ plan, outlook: { draft }, card, screens, change }: PlanProps) {
  const { setup } = screens;
  const size = draft.seats.length;
  const set = (changed: Partial<Pick<Draft, "rules" | "clock">> & { size?: number }) => {
    const table = { rules: draft.rules, clock: draft.clock, size, ...changed };
    change({ tables: { ...plan.tables, [plan.game]: table } });
  };
  const players = playersOf(
    card,
    draft.seats.map((seat) => ({ ...seat, kind: "human" })),
  );
  const shared = { card, screens, draft, players, change: set };
  const sizes = setup.sides.map((_, index) => index + 1).slice(setup.leastSeats - 1);
  return (
    <Fold title={say(screens.hasClocks ? "cup.rules_and_clock" : "cup.rules_and_heats")}>
      <Presets {...shared} />
      {screens.hasClocks && <ClockChoice {...shared} />}
      {sizes.length > 1 && (
        <Choice
          label={say("cup.heat_size")}
          options={sizes.map((value) => ({ value, label: numberText(value) }))}
          value={size}
          onChange={(chosen) => set({ size: chosen })}
        />
      )}
      <HouseRules {...shared} />
    </Fold>
  );
}

function Occasion({ plan, change }: PlanProps) {
  return (
    <>
      <Choice
        label={say("cup.span")}
        options={spans.map((value) => ({ value, label: say("cup.spans", { value }) }))}
        value={plan.span}
        onChange={(span) => change({ span, kind: undefined, length: undefined })}
      />
      <Choice
        label={say("cup.boards")}
        about={isPocket && !plan.oneBoard ? say("cup.boards.wooden") : undefined}
        options={[false, true].map((value) => ({ value, label: say("cup.boards.one", { value }) }))}
        value={plan.oneBoard}
        onChange={(oneBoard) => change({ oneBoard, kind: undefined, length: undefined })}
      />
    </>
  );
}

const gameOptions = games.map((card) => ({
  value: card.id,
  label: card.name,
  picture: (
    <span class="board-frame" aria-hidden="true">
      <card.Thumbnail />
    </span>
  ),
}));

async function start(id: string, { plan, outlook, screens }: PlanProps) {
  await sendNewcomer();
  const body = { id, ...requestOf(plan, outlook, screens) };
  const made = await callHousehold("tournaments", { body });
  if (!made.ok) return made;
  lastPlan.set({ ...plan, name: "", kind: undefined, length: undefined });
  // If this fails, the tournament's own page offers it again.
  await callHousehold(`tournaments/${id}/actions`, { body: { type: "pair", round: 1 } });
  navigate(`/tournaments/${id}`, { replace: true });
  unstarted.set(null);
  return made;
}

/** The last game stays up while the next one loads. */
function useGame(wanted: GameCard) {
  const screens = useLoaded(wanted.load);
  const [last] = useState<{ game?: { card: GameCard; screens: GameScreens } }>({});
  if (screens) last.game = { card: wanted, screens };
  return last.game;
}

function Planning({ first }: { first: GameCard }) {
  const chosen = planSoFar(first.id);
  const [id] = useState(() => randomHex(16));
  const game = useGame(cardOf(chosen.game) ?? first);
  const { problem, busy, run, complain } = useJob();
  if (!game) return <Waiting />;
  const plan = { ...chosen, game: game.card.id };
  const change = (changed: Partial<Plan>) => unstarted.set({ ...planSoFar(first.id), ...changed });
  const outlook = outlookOf(plan, game.card, game.screens);
  const props = { plan, outlook, change, ...game };
  return (
    <Page title={say("cup.new")} class="cup-new">
      <section class="card stack">
        <div class="cup-games">
          <Choice
            label={say("cup.game")}
            options={gameOptions}
            value={chosen.game}
            onChange={(picked) => change({ game: picked, kind: undefined, length: undefined })}
          />
        </div>
        <h2>{say("cup.who")}</h2>
        <Entrants
          card={game.card}
          setup={game.screens.setup}
          ticked={plan.ticked}
          onChange={(tick) => {
            complain("");
            change({ ticked: tick(planSoFar(first.id).ticked) });
          }}
        />
      </section>
      <section class="card stack">
        <Rules key={plan.game} {...props} />
        <Occasion {...props} />
        <Kinds {...props} />
      </section>
      <div class="cup-start card">
        <Problem>{problem}</Problem>
        <input
          type="text"
          aria-label={say("cup.name")}
          placeholder={outlook.name}
          maxLength={80}
          value={plan.name}
          onInput={(event) => change({ name: event.currentTarget.value })}
        />
        <Button
          look="primary"
          class="cup-go"
          icon="play"
          aria-busy={busy}
          onClick={() =>
            outlook.players.length < 2 ? complain(say("cup.tick_two")) : run(() => start(id, props))
          }
        >
          {say("cup.start", { count: outlook.players.length })}
        </Button>
      </div>
    </Page>
  );
}

export function NewPage() {
  const [first] = games;
  if (onlyPerson.value || !first) {
    return <MessagePage title={say("cup.new")} text={say("cup.family_only")} />;
  }
  return (
    <div class="felt">
      <Planning first={first} />
    </div>
  );
}
