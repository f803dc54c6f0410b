// Things that are done by consent.
import type { OfferKind } from "../../kit/protocol";
import type { Scene } from "./scene";

/** Answers for everyone on this device who has yet to. The version keeps it from a later offer. */
export async function acceptOffer({ session, state, table, send }: Scene): Promise<void> {
  const command = { action: "accept", version: state.version };
  for (const seat of table.mine) {
    if (session.state.peek()?.offer?.waiting.includes(seat)) await send(command, seat);
  }
}

/** `level` is for the computers in a rematch. */
export async function makeOffer(
  scene: Scene,
  what: OfferKind,
  seat: number,
  level?: number,
): Promise<void> {
  const made = await scene.send({ action: `offer_${what}`, level }, seat);
  const state = scene.session.state.peek();
  if (!made || state?.offer?.what !== what) return;
  // Nobody loses by these, so people who share a device need not be asked one by one.
  if (what === "pause" || what === "rematch") await acceptOffer({ ...scene, state });
}
