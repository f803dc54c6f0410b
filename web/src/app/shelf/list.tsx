// This device's games, the latest first.
import { useRef, useState } from "preact/hooks";
import { Button, Link } from "../../kit/ui/button";
import { Select } from "../../kit/ui/options";
import { Loading, Problem } from "../../kit/ui/page";
import {
  fetchList,
  filterBy,
  filters,
  type Listed,
  type Listing,
  standings,
  useAnswer,
} from "./asking";
import { DeleteSheet } from "./deleting";
import { ExportSheet } from "./exporting";
import { beyondLimit, mostHeld } from "./holdings";
import { EmptyState, Failed, GameFilter } from "./parts";
import { say } from "./say";
import { type GameAction, Tile } from "./tile";

const pageOfGames = 24;

function FilterRow({ names }: Pick<Listing, "names">) {
  const { name, standing } = filters.value;
  // The chosen name stays, even when its last game has gone.
  const choices = [undefined, ...new Set([...names, ...(name ? [name] : [])])];
  return (
    <div class="shelf-filters">
      <GameFilter />
      <Select
        label={say("app.shelf.player")}
        value={name}
        options={choices.map((value) => ({ value, label: value ?? say("app.shelf.anyone") }))}
        onChange={(chosen) => filterBy({ name: chosen })}
      />
      <Select
        label={say("shelf.heading", { value: "state" })}
        value={standing}
        options={[undefined, ...standings].map((value) => ({
          value,
          label: say("app.shelf.standing", { value: value ?? "any" }),
        }))}
        onChange={(chosen) => filterBy({ standing: chosen })}
      />
    </div>
  );
}

function NoGames({ filtered, onImport }: { filtered: boolean; onImport(): void }) {
  const clear = () => {
    filters.value = {};
  };
  return filtered ? (
    <EmptyState title={say("app.shelf.no_match")} text={say("app.shelf.no_match_about")}>
      <Button onClick={clear}>{say("app.shelf.show_all")}</Button>
    </EmptyState>
  ) : (
    <EmptyState title={say("app.shelf.none")} text={say("app.shelf.none_about")}>
      <Link class="button primary" href="/">
        {say("app.shelf.play")}
      </Link>
      <Button icon="upload" onClick={onImport}>
        {say("app.shelf.import_file")}
      </Button>
    </EmptyState>
  );
}

function AllAtOnce(props: {
  count: number;
  onAction(action: GameAction, games: readonly Listed[]): void;
}) {
  const { count, onAction } = props;
  const [problem, setProblem] = useState("");
  const withAll = (action: GameAction) => async () => {
    const all = await fetchList(filters.peek());
    setProblem(all.ok ? "" : all.error.message);
    if (all.ok) onAction(action, all.games);
  };
  return (
    <div class="shelf-all row">
      <Button look="quiet" icon="download" onClick={withAll("export")}>
        {say("app.shelf.export_all", { count })}
      </Button>
      <Button look="quiet" icon="trash" onClick={withAll("delete")}>
        {say("app.shelf.delete_all", { count })}
      </Button>
      <Problem>{problem}</Problem>
    </div>
  );
}

export function GameList({ onImport }: { onImport(): void }) {
  const wanted = filters.value;
  const [most, setMost] = useState(pageOfGames);
  const [doing, setDoing] = useState<{ action: GameAction; games: readonly Listed[] } | null>(null);
  const list = useRef<HTMLDivElement>(null);
  const reply = useAnswer(() => fetchList(wanted, most), [wanted, most]);
  const begin = (action: GameAction, games: readonly Listed[]) => setDoing({ action, games });
  const close = () => setDoing(null);
  // The button that had the focus goes with its game.
  const afterDeleting = () => {
    close();
    setTimeout(() => list.current?.focus({ preventScroll: true }));
  };

  const shown = ({ games, counts, names }: Listing) => {
    const filtered = Object.values(wanted).some(Boolean);
    const count = standings
      .filter((each) => each === (wanted.standing ?? each))
      .reduce((sum, each) => sum + counts[each], 0);
    return (
      <>
        {(filtered || games.length > 0) && <FilterRow names={names} />}
        {games.length === 0 ? (
          <NoGames filtered={filtered} onImport={onImport} />
        ) : (
          <>
            <small role="status">{say("app.shelf.count", { count })}</small>
            <ul class="shelf-tiles">
              {games.map((game) => (
                <Tile key={game.id} game={game} onAction={(action) => begin(action, [game])} />
              ))}
            </ul>
          </>
        )}
        {count > games.length && games.length > 0 && (
          <Button onClick={() => setMost(most + pageOfGames)}>{say("app.games.more")}</Button>
        )}
        {count > 1 && <AllAtOnce count={count} onAction={begin} />}
      </>
    );
  };

  return (
    <div ref={list} class="shelf-list stack" tabIndex={-1}>
      <Problem>
        {beyondLimit.value > 0 &&
          say("app.shelf.beyond_limit", { most: mostHeld, count: beyondLimit.value })}
      </Problem>
      {!reply ? <Loading /> : reply.ok ? shown(reply) : <Failed message={reply.error.message} />}
      {doing?.action === "export" && <ExportSheet games={doing.games} onClose={close} />}
      {doing?.action === "delete" && (
        <DeleteSheet games={doing.games} onClose={close} onDone={afterDeleting} />
      )}
    </div>
  );
}
