// One sheet from which any game starts. Its form loads with the game's screens.
import { useEffect, useState } from "preact/hooks";
import type { GameCard } from "../../kit/contract";
import { useLoaded } from "../../kit/loading";
import { type SetupRequest, setupRequest } from "../../kit/navigation";
import { Loading } from "../../kit/ui/page";
import { Sheet } from "../../kit/ui/sheet";

const loadingPatienceMillis = 400;
const loadForm = () => import("./setup-form");

function close(): void {
  setupRequest.value = null;
}

/** Opening a sheet restyles the whole page, so it is done once, and after the tap has shown. */
export function SetupSheet(props: { card: GameCard; request: SetupRequest }) {
  const screens = useLoaded(props.card.load);
  const Form = useLoaded(loadForm);
  const [since, setSince] = useState<"tap" | "paint" | "long">("tap");
  useEffect(() => {
    setSince("paint");
    const timer = setTimeout(() => setSince("long"), loadingPatienceMillis);
    return () => clearTimeout(timer);
  }, []);
  if (screens && Form && since !== "tap")
    return <Form {...props} screens={screens} onClose={close} />;
  if (since !== "long") return null;
  return (
    <Sheet title={props.card.name} onClose={close}>
      <Loading />
    </Sheet>
  );
}
