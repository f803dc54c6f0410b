// Tells a player who is not looking that it is their turn: by the title, a sound and a voice.
import { useEffect, useRef } from "preact/hooks";
import { computerPace } from "../../kit/motion";
import { say } from "../../kit/say";
import { settings } from "../../kit/settings";
import { playSound } from "../../kit/sound";
import { announce, voice } from "../../kit/speech";
import { useTitle } from "../../kit/ui/page";
import { isMyTurn, promptOf } from "./prompt";
import { nameOf, type Scene } from "./scene";

/** Runs when `value` changes, and not for what it was at first. */
function useChange<T>(value: T, changed: (value: T) => void): void {
  const last = useRef(value);
  useEffect(() => {
    if (last.current !== value) changed(value);
    last.current = value;
  });
}

export function useCues(scene: Scene): void {
  const { table, state, session, card } = scene;
  const myTurn = isMyTurn(scene);
  useTitle(myTurn ? say("app.turn.title", { game: card.name }) : card.name);

  useChange(myTurn, () => myTurn && playSound("turn"));

  const { headline, advice } = promptOf(scene);
  const asked =
    myTurn && table.settled && !scene.forced ? say("app.turn.spoken", { headline, advice }) : "";
  useEffect(() => {
    if (asked) voice(asked);
  }, [asked, table.steps]);

  useChange(session.reaction.value, (heard) => {
    if (!heard) return;
    const name = nameOf(scene, heard.seat);
    announce(say("app.told.reaction", { name, reaction: heard.reaction }));
    if (heard.reaction !== "nudge" || !myTurn) return;
    playSound("nudge");
    table.tell(say("app.told.nudged", { name }));
  });

  useChange(
    state.offer?.waiting.some((seat) => table.mine.includes(seat)),
    (toMe) => {
      if (toMe) playSound("alert");
    },
  );

  useChange(settings.value.speed, () => {
    const seat = table.mine[0];
    if (seat === undefined || state.phase === "over") return;
    const pace_ms = computerPace(scene.screens, state.real_dice);
    session.send({ action: "set_pace", pace_ms, seat });
  });
}
