// The host deletes a game for everyone. Anyone else can only take it off their own device.
import { call } from "../../kit/api";
import { announce } from "../../kit/speech";
import { Button } from "../../kit/ui/button";
import { Sheet } from "../../kit/ui/sheet";
import type { Listed } from "./asking";
import { useForEachGame } from "./for-each-game";
import { forgetGames, noteDeleted } from "./holdings";
import { say } from "./say";
import { titleOf } from "./tile";

export function DeleteSheet(props: { games: readonly Listed[]; onClose(): void; onDone(): void }) {
  const { games, onClose, onDone } = props;
  const { run, busy, news } = useForEachGame();
  const [only] = games.length === 1 ? games : [];
  const hosted = games.filter(({ hostToken }) => hostToken).length;
  const playing = games.filter(({ phase, imported }) => phase !== "over" && !imported).length;
  const count = games.length;

  const remove = async (forEveryone: boolean) => {
    const gone: string[] = [];
    const played = forEveryone ? games.filter(({ imported }) => !imported) : [];
    noteDeleted(
      Object.fromEntries(
        played.flatMap(({ id, hostToken }) => (hostToken ? [[id, hostToken]] : [])),
      ),
    );
    const whole = await run(games, async ({ id, hostToken: token }) => {
      if (forEveryone && token) {
        const reply = await call(`tables/${id}`, { method: "DELETE", token });
        if (!reply.ok && reply.error.code !== "not_found") return reply.error.message;
      }
      gone.push(id);
      return null;
    });
    if (gone.length > 0) forgetGames(gone);
    if (!whole) return;
    announce(say(forEveryone ? "shelf.count.deleted" : "app.shelf.removed", { count }));
    onDone();
  };

  const footer = (
    <>
      <Button onClick={onClose}>{say("app.shelf.keep", { count })}</Button>
      <Button look="danger" disabled={busy} onClick={() => remove(hosted > 0)}>
        {say(hosted > 0 ? "app.shelf.delete" : "app.shelf.remove")}
      </Button>
    </>
  );
  const title = say(hosted > 0 ? "app.shelf.delete_title" : "app.shelf.remove_title", { count });
  return (
    <Sheet title={title} onClose={onClose} footer={footer}>
      {only && <p class="shelf-named">{say("app.shelf.game", titleOf(only))}</p>}
      {hosted > 0 && <p>{say("app.shelf.delete_about", { count: hosted, alone: !!only })}</p>}
      {hosted < count && (
        <p>{say("app.shelf.remove_about", { count: count - hosted, alone: !!only })}</p>
      )}
      {playing > 0 && <p>{say("app.shelf.still_playing", { count: playing, alone: !!only })}</p>}
      {hosted > 0 && (
        <Button look="quiet" icon="phone" disabled={busy} onClick={() => remove(false)}>
          {say("app.shelf.only_remove")}
        </Button>
      )}
      {news}
    </Sheet>
  );
}
