// Things that are done by consent.
import type { OfferKind } from "../net/protocol";
import type { Scene } from "./scene";

/** Answers for everyone on this device who has yet to. */
export async function acceptOffer({ session, table, send }: Scene): Promise<void> {
  for (const seat of table.mine) {
    if (session.state.peek()?.offer?.waiting.includes(seat)) await send({ action: "accept" }, seat);
  }
}

export async function makeOffer(scene: Scene, what: OfferKind, seat: number): Promise<void> {
  const made = await scene.send({ action: `offer_${what}` }, seat);
  // Nobody loses by these, so people who share a device need not be asked one by one.
  if (made && (what === "pause" || what === "rematch")) await acceptOffer(scene);
}
