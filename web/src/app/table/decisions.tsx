// Sheets that ask once more before something that matters, or ask who on this device means it.
import { say } from "../../kit/say";
import { Button } from "../../kit/ui/button";
import { Portrait } from "../../kit/ui/portrait";
import { Question } from "../../kit/ui/question";
import { Sheet } from "../../kit/ui/sheet";
import { FacePicker } from "./dice-tray";
import { makeOffer } from "./offers";
import type { SheetProps } from "./parts";
import { nameOf, type Scene, seatsThatMay } from "./scene";

function SeatButtons(props: SheetProps & { seats: readonly number[]; choose(seat: number): void }) {
  const players = props.scene.table.players.filter(({ seat }) => props.seats.includes(seat));
  const choose = (seat: number) => {
    props.choose(seat);
    props.onClose();
  };
  return (
    <>
      {players.map(({ seat, colour, face, name }) => (
        <Button key={seat} onClick={() => choose(seat)}>
          <Portrait player={{ colour, face }} />
          <bdi>{name}</bdi>
        </Button>
      ))}
    </>
  );
}

export function WhoAsksSheet({ what, ...props }: SheetProps & { what: "draw" | "takeback" }) {
  const { scene } = props;
  const seats = seatsThatMay(scene, `offer_${what}`);
  return (
    <Sheet title={say("app.offer.make", { what })} onClose={props.onClose}>
      <p>{say("app.offer.who")}</p>
      <SeatButtons {...props} seats={seats} choose={(seat) => makeOffer(scene, what, seat)} />
    </Sheet>
  );
}

function playersLeft({ state }: Scene): number {
  return state.seats.filter(({ retired }) => !retired).length;
}

export function resignLabel(scene: Scene): string {
  return say("app.resign", { players: playersLeft(scene) });
}

export function ResignSheet(props: SheetProps) {
  const { scene, onClose } = props;
  const seats = seatsThatMay(scene, "resign");
  const label = resignLabel(scene);
  const resign = (seat: number) => scene.send({ action: "resign" }, seat);
  const [only, another] = seats;
  if (only !== undefined && another === undefined) {
    const about = say("app.resign.about", { players: playersLeft(scene) });
    return (
      <Question
        title={label}
        yes={label}
        text={about}
        no={say("app.play_on")}
        onYes={() => resign(only)}
        onClose={onClose}
      />
    );
  }
  return (
    <Sheet title={label} onClose={onClose}>
      <p>{say("app.resign.who")}</p>
      <SeatButtons {...props} seats={seats} choose={resign} />
    </Sheet>
  );
}

export function EndSheet({ scene, onClose }: SheetProps) {
  return (
    <Question
      title={say("app.end.action")}
      yes={say("app.end.action")}
      text={say("app.end.about")}
      no={say("app.play_on")}
      onYes={() => scene.send({ action: "end" }, "host")}
      onClose={onClose}
    />
  );
}

export function CorrectSheet({ scene, onClose }: SheetProps) {
  const [seat] = seatsThatMay(scene, "correct_roll");
  const correct = (dice: number[]) => {
    if (seat !== undefined) scene.send({ action: "correct_roll", dice }, seat);
    onClose();
  };
  return (
    <Sheet title={say("app.real.correct")} onClose={onClose}>
      {seat === undefined ? (
        <p>{say("app.real.too_late")}</p>
      ) : (
        <>
          <p>{say("app.real.correct_about", { name: nameOf(scene, seat) })}</p>
          <FacePicker count={scene.state.dice_count} moment={scene.table.steps} onPick={correct} />
        </>
      )}
    </Sheet>
  );
}
