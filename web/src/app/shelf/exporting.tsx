import { fetchText } from "../../kit/api";
import { download } from "../../kit/files";
import { Button } from "../../kit/ui/button";
import { Sheet } from "../../kit/ui/sheet";
import type { Listed } from "./asking";
import { useForEachGame } from "./for-each-game";
import { say } from "./say";
import { titleOf } from "./tile";

/** Adds a game's text to `texts`, or tells why it cannot. */
async function gather(texts: string[], id: string, format: string): Promise<string | null> {
  const reply = await fetchText(`tables/${id}/export/${format}`);
  if (!reply.ok) return reply.error.message;
  texts.push(reply.text);
  return null;
}

export function ExportSheet({ games, onClose }: { games: readonly Listed[]; onClose(): void }) {
  const { run, busy, news } = useForEachGame();
  const [only] = games.length === 1 ? games : [];
  const having = (format: string) => games.filter(({ formats }) => formats.includes(format));
  const save = async (format: string) => {
    const texts: string[] = [];
    if (!(await run(having(format), ({ id }) => gather(texts, id, format)))) return;
    const records = texts.length === 1 ? "json" : "jsonl";
    const title = only ? say("app.shelf.game", titleOf(only)) : say("app.shelf.file_name");
    download(title, format === "record" ? records : format, texts.join(""));
    onClose();
  };
  return (
    <Sheet title={say("app.shelf.export", { count: games.length })} onClose={onClose}>
      {only && <p class="shelf-named">{say("app.shelf.game", titleOf(only))}</p>}
      {[...new Set(games.flatMap(({ formats }) => formats))].map((value) => {
        const count = having(value).length;
        return (
          <Button
            key={value}
            icon="download"
            class="shelf-format"
            disabled={busy}
            onClick={() => save(value)}
          >
            <span>
              {say("app.shelf.format", { value })}
              <small>{say("app.shelf.format_about", { value })}</small>
              {count < games.length && <small>{say("app.shelf.format_for", { count })}</small>}
            </span>
          </Button>
        );
      })}
      {news}
    </Sheet>
  );
}
