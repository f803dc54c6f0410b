// Sends a file as it is, for the server to read, and tells what became of its games.
import { useEffect, useState } from "preact/hooks";
import type { Refusal } from "../contract";
import { call, inOurWords, type Reply } from "../kit/api";
import { Button } from "../ui/button";
import { Icon } from "../ui/icon";
import { Notice } from "../ui/notice";
import { Problem } from "../ui/page";
import { Sheet } from "../ui/sheet";
import { filters } from "./asking";
import { holdImported, importToken } from "./holdings";
import { say } from "./say";

const statuses = ["imported", "updated", "already_here"] as const;
const mostFaultsShown = 20;

type Arrival = { number: number; line: number | null } & Reply<{
  id: string;
  token: string;
  status: (typeof statuses)[number];
  finished: boolean;
}>;

interface Imported {
  games: readonly Arrival[];
  stopped: Refusal | null;
}

async function importFile(file: File): Promise<Reply<Imported>> {
  const reply = await call<Imported>("shelf/import", { body: file, token: importToken() });
  if (!reply.ok) return reply;
  holdImported(reply.games.flatMap((game) => (game.ok ? game : [])));
  filters.value = {};
  return reply;
}

function Outcome({ games, stopped }: Imported) {
  const sound = games.flatMap((game) => (game.ok ? game : []));
  const bad = games.flatMap((game) => (game.ok ? [] : game));
  const unfinished = sound.filter(({ status, finished }) => status === "imported" && !finished);
  const unshown = bad.length - mostFaultsShown;
  return (
    <>
      {statuses.map((status) => {
        const count = sound.filter((game) => game.status === status).length;
        return count === 0 ? null : (
          <p key={status} class="shelf-done">
            <Icon name="tick" />
            {say(`shelf.count.${status}`, { count })}
          </p>
        );
      })}
      {unfinished.length > 0 && (
        <small>{say("shelf.count.unfinished", { count: unfinished.length })}</small>
      )}
      <Problem>{stopped && inOurWords(stopped).message}</Problem>
      <Problem>{bad.length > 0 && say("shelf.count.bad", { count: bad.length })}</Problem>
      {bad.slice(0, mostFaultsShown).map(({ number, line, error }) => (
        <small key={number} class="shelf-named">
          {say(line === null ? "shelf.bad_game" : "shelf.bad_game_at_line", {
            number,
            line,
            cause: inOurWords(error).message,
          })}
        </small>
      ))}
      {unshown > 0 && <small>{say("app.shelf.more_faults", { count: unshown })}</small>}
    </>
  );
}

export function ImportSheet({ file, onClose }: { file: File; onClose(): void }) {
  const [reply, setReply] = useState<Reply<Imported> | null>(null);
  useEffect(() => {
    let wanted = true;
    setReply(null);
    void importFile(file).then((answer) => wanted && setReply(answer));
    return () => {
      wanted = false;
    };
  }, [file]);
  const footer = reply && (
    <Button look="primary" onClick={onClose}>
      {say("app.shelf.done")}
    </Button>
  );
  return (
    <Sheet title={say("app.shelf.import")} onClose={onClose} footer={footer}>
      <p class="shelf-named">{file.name}</p>
      <div class="stack" aria-live="polite">
        {!reply && <Notice text={say("app.shelf.checking")} busy />}
        {reply && (reply.ok ? <Outcome {...reply} /> : <Problem>{reply.error.message}</Problem>)}
      </div>
    </Sheet>
  );
}
