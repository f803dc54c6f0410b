// Taking games out of the household.
import { callHousehold } from "../../kit/household/calls";
import { announce } from "../../kit/speech";
import { Button } from "../../kit/ui/button";
import { Sheet } from "../../kit/ui/sheet";
import { askAgain, type Listed } from "./asking";
import { useForEachGame } from "./for-each-game";
import { say } from "./say";
import { titleOf } from "./tile";

export function DeleteSheet(props: { games: readonly Listed[]; onClose(): void; onDone(): void }) {
  const { games, onClose, onDone } = props;
  const { run, busy, news } = useForEachGame();
  const [only] = games.length === 1 ? games : [];
  const playing = games.filter(({ phase, imported }) => phase !== "over" && !imported).length;
  const count = games.length;

  const remove = async () => {
    const whole = await run(games, async ({ id }) => {
      const reply = await callHousehold(`games/${id}`, { method: "DELETE" });
      return reply.ok || reply.error.code === "not_found" ? null : reply.error.message;
    });
    askAgain();
    if (!whole) return;
    announce(say("shelf.count.deleted", { count }));
    onDone();
  };

  const footer = (
    <>
      <Button onClick={onClose}>{say("app.shelf.keep", { count })}</Button>
      <Button look="danger" disabled={busy} onClick={remove}>
        {say("app.shelf.delete")}
      </Button>
    </>
  );
  return (
    <Sheet title={say("app.shelf.delete_title", { count })} onClose={onClose} footer={footer}>
      {only && <p class="shelf-named">{say("app.shelf.game", titleOf(only))}</p>}
      <p>{say("app.shelf.delete_about", { count })}</p>
      {playing > 0 && <p>{say("app.shelf.still_playing", { count: playing, alone: !!only })}</p>}
      {news}
    </Sheet>
  );
}
