// A table that is waiting for its players.
import "./lobby.css";
import { useRef, useState } from "preact/hooks";
import { call, isTemporary } from "../../kit/api";
import type { Player } from "../../kit/contract";
import { addTokens, forgetTable } from "../../kit/keyring";
import { knownNames, NameInput, rememberNames } from "../../kit/names";
import { navigate } from "../../kit/navigation";
import { playersOf } from "../../kit/players";
import { randomHex } from "../../kit/random";
import { say } from "../../kit/say";
import { Button, IconButton, Link } from "../../kit/ui/button";
import { Notice } from "../../kit/ui/notice";
import { Choice, Fold } from "../../kit/ui/options";
import { Page, Problem } from "../../kit/ui/page";
import { Question } from "../../kit/ui/question";
import { colourName, Token } from "../../kit/ui/token";
import { promiseSeed } from "../dice/seeds";
import { isAway, isOutOfPatience, type OpenTable } from "../table/scene";
import { useTicking } from "../table/time";
import { Invitation } from "./invitation";

const joinTries = 8;
const retryMillis = 1_000;

/** The seat may have been given even if no answer came, and asking again brings the same one. */
async function askForSeat(table: string, body: object) {
  for (let tries = 1; ; tries++) {
    const reply = await call<{ token: string }>(`tables/${table}/seats`, { body });
    if (reply.ok || !isTemporary(reply.error) || tries === joinTries) return reply;
    await new Promise((resolve) => setTimeout(resolve, retryMillis));
  }
}

function JoinForm({ opened, open }: { opened: OpenTable; open: readonly Player[] }) {
  const { session, state } = opened;
  const first = session.mine.value.length === 0;
  const [name, setName] = useState((first && knownNames.value[0]) || "");
  const [wanted, setWanted] = useState<number | null>(null);
  const [problem, setProblem] = useState("");
  // Kept until it succeeds, so that a second tap or a lost answer takes no second seat.
  const requestId = useRef(randomHex(16));
  const joining = useRef(false);
  const chosen = open.find(({ seat }) => seat === wanted);
  const join = async (event: Event) => {
    event.preventDefault();
    if (joining.current) return;
    joining.current = true;
    const body = {
      name: name.trim(),
      seat: chosen?.seat,
      seed_hash: state.dice_count > 0 ? promiseSeed() : undefined,
      request_id: requestId.current,
    };
    const reply = await askForSeat(session.id, body);
    joining.current = reply.ok;
    if (!reply.ok) return setProblem(reply.error.message);
    rememberNames([body.name]);
    addTokens(session.id, [reply.token]);
  };
  const options = open.map(({ seat, colour }) => ({
    value: seat,
    label: colourName(colour),
    picture: <Token colour={colour} />,
  }));
  const label = say("app.lobby.name");
  return (
    <form class="stack" onSubmit={join}>
      <NameInput label={label} placeholder={label} value={name} onChange={setName} />
      {open.length > 1 && (
        <Choice
          label={say("app.lobby.colour")}
          options={options}
          value={(chosen ?? open[0])?.seat ?? 0}
          onChange={setWanted}
        />
      )}
      <Problem>{problem}</Problem>
      <Button look="primary" type="submit">
        {say("app.lobby.join")}
      </Button>
    </form>
  );
}

function SeatList({ opened, players }: { opened: OpenTable; players: readonly Player[] }) {
  const { session, state } = opened;
  const [problem, setProblem] = useState("");
  useTicking(5_000);
  const isHost = session.isHost.value;
  const [own] = session.mine.value;
  const mayFill = isHost || (own !== undefined && isOutOfPatience(opened, state.turn_since));
  const [freeing, setFreeing] = useState<Player | null>(null);
  const send = async (action: string, target: number) => {
    const command = { action, target };
    const asking = isHost ? session.sendAsHost(command) : session.send({ ...command, seat: own });
    setProblem((await asking)?.message ?? "");
  };
  const leave = async (seat: number) => setProblem((await session.leaveSeat(seat))?.message ?? "");
  return (
    <>
      <ul class="lobby-seats" aria-live="polite">
        {players.map(({ seat, kind, colour, name }) => (
          <li key={seat} class={kind}>
            <Token colour={colour} />
            <bdi>{kind === "open" ? say("app.lobby.open") : name}</bdi>
            {session.mine.value.includes(seat) && <small>{say("app.seat.here")}</small>}
            {isAway(opened, seat) && <small>{say("app.seat.away")}</small>}
            {kind === "open" && mayFill && (
              <Button icon="computer" onClick={() => send("hand_over", seat)}>
                {say("app.lobby.fill")}
              </Button>
            )}
            {session.mine.value.includes(seat) ? (
              <Button onClick={() => leave(seat)}>{say("app.lobby.leave")}</Button>
            ) : (
              kind !== "open" &&
              isHost && (
                <IconButton
                  icon="close"
                  label={say("app.lobby.free_of", { name })}
                  onClick={() => setFreeing(players[seat] ?? null)}
                />
              )
            )}
          </li>
        ))}
      </ul>
      <Problem>{problem}</Problem>
      {freeing && (
        <Question
          title={say("app.lobby.free")}
          yes={say("app.lobby.free")}
          text={say("app.lobby.free_about", { name: freeing.name })}
          no={say("app.lobby.keep_waiting")}
          onYes={() => send("free_seat", freeing.seat)}
          onClose={() => setFreeing(null)}
        />
      )}
    </>
  );
}

/** Nothing was played, so the table is deleted, and is in nobody's list of games. */
function CallOff({ opened: { session } }: { opened: OpenTable }) {
  const [asking, setAsking] = useState(false);
  const [problem, setProblem] = useState("");
  const callOff = async () => {
    const token = session.tokenOf("host");
    const reply = await call(`tables/${session.id}`, { method: "DELETE", token });
    if (!reply.ok) return setProblem(reply.error.message);
    navigate("/", { replace: true });
    forgetTable(session.id);
  };
  return (
    <>
      <Button look="quiet" icon="close" onClick={() => setAsking(true)}>
        {say("app.lobby.cancel")}
      </Button>
      <Problem>{problem}</Problem>
      {asking && (
        <Question
          title={say("app.lobby.cancel")}
          yes={say("app.lobby.cancel")}
          text={say("app.lobby.cancel_about")}
          no={say("app.lobby.keep_waiting")}
          onYes={callOff}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}

export function Lobby(opened: OpenTable) {
  const { session, state, card, television } = opened;
  const players = playersOf(card, state.seats);
  const open = players.filter(({ kind }) => kind === "open");
  const seated = session.mine.value.length;
  const guest = seated === 0 && !session.isHost.value && !television;
  const form = <JoinForm key={seated} opened={opened} open={open} />;
  return (
    <Page title={card.name} class={television ? "lobby television" : "lobby"}>
      {!session.online.value && <Notice text={say("app.reconnecting")} busy />}
      {guest && session.displaced.value && <Notice text={say("app.lobby.freed")} />}
      <section class="card stack">
        {guest ? (
          <>
            <h2>{say("app.lobby.welcome")}</h2>
            {form}
            <small>{say("app.lobby.watch")}</small>
          </>
        ) : (
          <Invitation session={session} code={state.code} brief={television} />
        )}
      </section>
      <section class="card stack">
        <h2>{say("app.lobby.waiting", { count: open.length })}</h2>
        <SeatList opened={opened} players={players} />
        {!guest && !television && <Fold title={say("app.lobby.another")}>{form}</Fold>}
        {!television && (
          <div class="row">
            <Link class="button quiet" href={`/table/${session.id}/television`} icon="television">
              {say("app.menu.television")}
            </Link>
            {session.isHost.value && <CallOff opened={opened} />}
          </div>
        )}
      </section>
    </Page>
  );
}
