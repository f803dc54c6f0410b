// The handshake, reactions and the nudge. There is no free text, since children play.
import type { Greeting } from "../../kit/protocol";
import { say } from "../../kit/say";
import { Button } from "../../kit/ui/button";
import { Sheet } from "../../kit/ui/sheet";
import { type Scene, seatsThatMay } from "./scene";

const reactions = {
  well_played: "👏",
  wow: "😮",
  oops: "🙈",
  ha_ha: "😄",
  thinking: "🤔",
  thanks: "😊",
};

const emojis: Record<string, string> = { ...reactions, nudge: "🔔" };

export const emojiOf = (said: string): string => emojis[said] ?? "";

/** One tap shakes hands for everyone on this device. */
export function Handshake({ scene, greeting }: { scene: Scene; greeting: Greeting }) {
  const seats = seatsThatMay(scene, greeting);
  if (seats.length === 0) return null;
  const shake = () => seats.map((seat) => scene.session.send({ action: greeting, seat }));
  return (
    <Button class="handshake" icon="wave" onClick={shake}>
      {say("app.said", { value: greeting })}
    </Button>
  );
}

/** Whether the table is waiting for a person on another device. */
function canNudge({ state, table }: Scene): boolean {
  const awaited = state.seats[state.seat ?? -1];
  return awaited?.kind === "human" && !awaited.stand_in && !table.mine.includes(state.seat ?? -1);
}

export function ReactionSheet({ scene, onClose }: { scene: Scene; onClose(): void }) {
  const { mine } = scene.table;
  const seat = mine.find((own) => own === scene.state.seat) ?? mine[0] ?? 0;
  const choose = (said: string) => {
    scene.send(said === "nudge" ? { action: said } : { action: "react", reaction: said }, seat);
    onClose();
  };
  return (
    <Sheet title={say("app.menu.react")} onClose={onClose}>
      <div class="reactions">
        {[...Object.keys(reactions), ...(canNudge(scene) ? ["nudge"] : [])].map((said) => (
          <Button key={said} onClick={() => choose(said)}>
            <span aria-hidden="true">{emojiOf(said)}</span>
            {said === "nudge" ? say("app.menu.nudge") : say("app.said", { value: said })}
          </Button>
        ))}
      </div>
    </Sheet>
  );
}
