// The household's games, or one person's, the latest first.
import "./shelf.css";
import { useRef, useState } from "preact/hooks";
import { onlyPerson } from "../../kit/household/people";
import { Button, Link } from "../../kit/ui/button";
import { Loading, Problem } from "../../kit/ui/page";
import { useJob } from "../../kit/use-job";
import { type Filters, fetchList, filters, type Listed, type Opponent, useAnswer } from "./asking";
import { DeleteSheet } from "./deleting";
import { ExportSheet } from "./exporting";
import { FilterPanel } from "./filters";
import { MoveSheet } from "./moving";
import { EmptyState, Failed } from "./parts";
import { say } from "./say";
import { type GameAction, Tile } from "./tile";

const pageOfGames = 24;
/** A person's page has more on it than games. */
const fewGames = 6;

function NoGames({ onImport }: { onImport: (() => void) | undefined }) {
  return (
    <EmptyState title={say("app.shelf.none")} text={say("app.shelf.none_about")}>
      <Link class="button primary" href="/">
        {say("app.shelf.play")}
      </Link>
      {onImport && (
        <Button icon="upload" onClick={onImport}>
          {say("app.shelf.import_file")}
        </Button>
      )}
    </EmptyState>
  );
}

function AllAtOnce(props: {
  wanted: Filters;
  onAction(action: GameAction, games: readonly Listed[]): void;
}) {
  const { run, problem } = useJob();
  const withAll = (action: GameAction) => async () => {
    const all = await run(() => fetchList(props.wanted));
    if (all) props.onAction(action, all.games);
  };
  return (
    <div class="shelf-all row">
      <Button look="quiet" icon="download" onClick={withAll("export")}>
        {say("app.shelf.export_all")}
      </Button>
      {!onlyPerson.value && (
        <Button look="quiet" icon="trash" onClick={withAll("delete")}>
          {say("app.shelf.delete_all")}
        </Button>
      )}
      <Problem>{problem}</Problem>
    </div>
  );
}

export function GameList(props: {
  person?: string;
  opponents?: readonly Opponent[];
  onImport?: (() => void) | undefined;
}) {
  const { person } = props;
  const chosen = filters.value[person ?? ""];
  const setFilters = (next: Filters) => {
    filters.value = { ...filters.peek(), [person ?? ""]: next };
  };
  const wanted = { ...chosen, ...(person && { person }) };
  const filtered = Object.values(chosen ?? {}).some((value) => value !== undefined);
  const [most, setMost] = useState(person ? fewGames : pageOfGames);
  const [doing, setDoing] = useState<{ action: GameAction; games: readonly Listed[] } | null>(null);
  const list = useRef<HTMLDivElement>(null);
  const reply = useAnswer(() => fetchList(wanted, most), [person, chosen, most]);
  const begin = (action: GameAction, games: readonly Listed[]) => setDoing({ action, games });
  const close = () => setDoing(null);
  // The button that had the focus goes with its game.
  const afterDeleting = () => {
    close();
    setTimeout(() => list.current?.focus({ preventScroll: true }));
  };

  const shown = (games: readonly Listed[], more: boolean) => {
    if (games.length === 0 && !filtered) return <NoGames onImport={props.onImport} />;
    if (games.length === 0) {
      return (
        <EmptyState title={say("app.shelf.no_match")} text={say("app.shelf.no_match_about")}>
          <Button onClick={() => setFilters({})}>{say("app.shelf.show_all")}</Button>
        </EmptyState>
      );
    }
    return (
      <>
        <small role="status">
          {say(more ? "app.shelf.latest" : "app.shelf.count", { count: games.length })}
        </small>
        <ul class="shelf-tiles">
          {games.map((game) => (
            <Tile key={game.id} game={game} onAction={(action) => begin(action, [game])} />
          ))}
        </ul>
        {more && (
          <Button onClick={() => setMost(most + pageOfGames)}>{say("app.games.more")}</Button>
        )}
        {games.length > 1 && <AllAtOnce wanted={wanted} onAction={begin} />}
      </>
    );
  };

  return (
    <div ref={list} class="shelf-list stack" tabIndex={-1}>
      {(chosen || (reply?.ok && reply.games.length > 0)) && (
        <FilterPanel
          wanted={chosen ?? {}}
          person={person}
          change={(change) => setFilters({ ...chosen, ...change })}
          opponents={props.opponents}
        />
      )}
      {!reply ? (
        <Loading />
      ) : reply.ok ? (
        shown(reply.games, reply.more)
      ) : (
        <Failed message={reply.error.message} />
      )}
      {doing?.action === "export" && <ExportSheet games={doing.games} onClose={close} />}
      {doing?.action === "move" && doing.games[0] && (
        <MoveSheet game={doing.games[0]} onClose={close} />
      )}
      {doing?.action === "delete" && (
        <DeleteSheet games={doing.games} onClose={close} onDone={afterDeleting} />
      )}
    </div>
  );
}
