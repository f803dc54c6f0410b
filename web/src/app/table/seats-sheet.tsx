// Who sits where: handing a seat to the computer, to another device, or back to its player.
import { useState } from "preact/hooks";
import type { Player } from "../../kit/contract";
import { isPocket } from "../../kit/edition";
import { callWithKey } from "../../kit/household/calls";
import { say as sayPeople } from "../../kit/household/say";
import { seatPath, takeSeats } from "../../kit/household/tables";
import { say } from "../../kit/say";
import { Button } from "../../kit/ui/button";
import { Problem } from "../../kit/ui/page";
import { Portrait } from "../../kit/ui/portrait";
import { Sheet } from "../../kit/ui/sheet";
import { LinkToShare, useOrigin } from "../lobby/invitation";
import { whoMayHandOver } from "./notices";
import type { SheetProps } from "./parts";
import { statusOf } from "./players";
import { isAway, type Scene } from "./scene";

interface Passing {
  player: Player;
  tokens: readonly string[];
}

function PassingSheet({ scene, onClose, player, tokens }: SheetProps & Passing) {
  const { id, mine } = scene.table;
  const origin = useOrigin(scene.session);
  const held = mine.includes(player.seat);
  const [problem, setProblem] = useState("");
  const finish = async () => {
    if (held) scene.session.setHere(player.seat, false);
    const taken = held ? null : await takeSeats(id, tokens);
    if (taken && !taken.ok) setProblem(taken.error.message);
    else onClose();
  };
  const isFamily = Boolean(scene.state.seats[player.seat]?.person);
  const footer = (origin || !held) && (
    <Button onClick={finish}>{say(held ? "app.seat.moved" : "app.seat.play_here")}</Button>
  );
  return (
    <Sheet title={say("app.seat.of", { name: player.name })} onClose={onClose} footer={footer}>
      {origin && isFamily && <p>{sayPeople("people.seat_family", { name: player.name })}</p>}
      {origin && <p>{say("app.seat.link_about")}</p>}
      <LinkToShare origin={origin} path={seatPath(id, tokens)} />
      <Problem>{problem}</Problem>
    </Sheet>
  );
}

function describe(scene: Scene, seat: number): string {
  const { levels } = scene.screens.setup;
  const named = levels[(scene.state.seats[seat]?.level ?? 0) - 1];
  const level = named && say("app.seat.computer", { level: named, levels: levels.length });
  const here = scene.table.mine.includes(seat);
  return statusOf(scene, seat) ?? level ?? say(here ? "app.seat.here" : "app.seat.connected");
}

function SeatRow(props: { scene: Scene; player: Player; pass(passing: Passing): void }) {
  const { scene, player, pass } = props;
  const { session, state, table } = scene;
  const { seat } = player;
  const [problem, setProblem] = useState("");
  const [warned, setWarned] = useState(false);
  const here = table.mine.includes(seat);
  const mayPlay = session.hold.value?.plays.includes(seat) ?? false;
  const by = whoMayHandOver(scene, seat);
  const makeLink = async () => {
    const path = `tables/${table.id}/seats/${seat}/token`;
    const reply = await callWithKey<{ token: string }>(path, { body: {} });
    if (reply.ok) pass({ player, tokens: [reply.token] });
    else setProblem(reply.error.message);
  };
  const giveBack = () => {
    if (warned || isAway(scene, seat)) return makeLink();
    setWarned(true);
    return setProblem(say("app.seat.still_here", { name: player.name }));
  };
  return (
    <li class="seat-row">
      <Portrait player={player} />
      <span>
        <bdi class="option-label">{player.name}</bdi> <small>{describe(scene, seat)}</small>
      </span>
      <div class="row">
        {by !== undefined && (
          <Button onClick={() => scene.send({ action: "hand_over", target: seat }, by)}>
            {say("app.seat.hand_over")}
          </Button>
        )}
        {here && state.seats[seat]?.may.includes("reclaim") && (
          <Button onClick={() => scene.send({ action: "reclaim" }, seat)}>
            {say("app.seat.reclaim")}
          </Button>
        )}
        {mayPlay && !here && (
          <Button onClick={() => session.setHere(seat, true)}>{say("app.seat.play_here")}</Button>
        )}
        {mayPlay && !isPocket && <Button onClick={makeLink}>{say("app.seat.move")}</Button>}
        {!mayPlay && session.isHost.value && player.kind === "human" && (
          <Button look={warned ? "danger" : "plain"} onClick={giveBack}>
            {say("app.seat.give_back")}
          </Button>
        )}
        <Problem>{problem}</Problem>
      </div>
    </li>
  );
}

export function SeatsSheet({ scene, onClose }: SheetProps) {
  const [passing, pass] = useState<Passing | null>(null);
  if (passing) return <PassingSheet scene={scene} onClose={onClose} {...passing} />;
  const count = scene.session.presence.value?.watchers ?? 0;
  return (
    <Sheet title={say("app.menu.seats")} onClose={onClose}>
      <ul class="seat-rows">
        {scene.table.players.map((player) => (
          <SeatRow key={player.seat} scene={scene} player={player} pass={pass} />
        ))}
      </ul>
      <Problem>{scene.table.refusal?.message}</Problem>
      <small>{say("app.seat.watchers", { count })}</small>
      <small>{say("app.seat.lost", { host: scene.session.isHost.value })}</small>
    </Sheet>
  );
}
