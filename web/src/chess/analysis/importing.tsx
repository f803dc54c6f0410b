import "./analysis.css";
import type { ComponentType } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { pickFile, useFileDrop } from "../../kit/files";
import { useListener } from "../../kit/hooks";
import { address } from "../../kit/navigation";
import { announce } from "../../kit/speech";
import { Button, IconButton } from "../../kit/ui/button";
import { Problem } from "../../kit/ui/page";
import { Sheet } from "../../kit/ui/sheet";
import { sayWords } from "../../kit/words";
import { say } from "../say";
import { isSpokenFor } from "../shortcuts";
import { faultOf, GameList, type Opener, type Source } from "./game-list";
import { keepFile, keptFile } from "./kept-file";
import { type Listed, readSlice } from "./pgn";

/** Opens a file's only game at once. Gives a file with more to choose from, or what is wrong. */
async function bringIn(file: Blob, open: Opener): Promise<Source | string | null> {
  const first = await readSlice(file);
  if (!first.ok) return first.error.message;
  if (first.next || first.games.length > 1) return { file, first };
  const [game] = first.games;
  if (!game) return say("chess.analysis.no_games");
  return faultOf(game) ?? open(file, game);
}

interface Importer {
  title: string;
  /** Over the box to paste into. */
  prompt: string;
  open: Opener;
  /** Other ways to begin, at the top of the sheet. */
  NewOrEdit?: ComponentType<{ onDone(): void }>;
  /** Earlier work to return to, at its foot. */
  Earlier?: ComponentType<{ onDone(): void }>;
}

/** The Open button and its sheets. It also takes what is pasted or dropped on the page. */
export function useImporting({ title, prompt, open: openOnly, NewOrEdit, Earlier }: Importer) {
  const [sheet, setSheet] = useState<"open" | "games" | null>(null);
  const [source, setSource] = useState<Source | null>(null);
  const [problem, setProblem] = useState<string | null>(null);
  const [text, setText] = useState("");
  const attempts = useRef(0);
  /** The last file of several games, which outlives the page. */
  const [games, setGames] = useState<Blob | null>(null);
  const [notKept, setNotKept] = useState(false);
  useEffect(() => {
    void keptFile(address.peek().pathname).then((file) => setGames((newer) => newer ?? file));
  }, []);

  const [warnings, setWarnings] = useState<Listed["warnings"]>();
  const open: Opener = async (file, game) => {
    const refused = await openOnly(file, game);
    if (!refused) setWarnings(game?.warnings);
    return refused;
  };

  async function take(file: Blob | null) {
    if (!file) return;
    const attempt = ++attempts.current;
    const outcome = await bringIn(file, open);
    if (attempt !== attempts.current) return;
    setProblem(typeof outcome === "string" ? outcome : null);
    if (typeof outcome === "string") return setSheet("open");
    setSheet(outcome && "games");
    setText("");
    if (!outcome) return announce(say("chess.analysis.opened"));
    setSource(outcome);
    if (file === games) return;
    setGames(file);
    setNotKept(!(await keepFile(address.peek().pathname, file)));
  }

  const hovering = useFileDrop(take);
  useListener("paste", (event) => {
    if (isSpokenFor(event)) return;
    const pasted = event.clipboardData?.getData("text/plain") ?? "";
    setText(pasted);
    void take(event.clipboardData?.files[0] ?? (pasted ? new Blob([pasted]) : null));
  });

  const close = () => {
    setSheet(null);
    setProblem(null);
  };
  const footer = (
    <>
      <Button onClick={async () => take(await pickFile(""))}>
        {say("chess.analysis.choose_file")}
      </Button>
      <Button look="primary" disabled={!text.trim()} onClick={() => take(new Blob([text]))}>
        {say("chess.analysis.open_text")}
      </Button>
    </>
  );
  const begin = () => setSheet("open");
  const buttons = (
    <>
      {games && (
        <IconButton
          icon="list"
          label={say("chess.analysis.other_games")}
          onClick={() => (source ? setSheet("games") : take(games))}
        />
      )}
      <Button look="quiet" icon="upload" class="chess-open" onClick={begin}>
        <span>{say("chess.analysis.open")}</span>
      </Button>
    </>
  );
  const sheets = (
    <>
      {hovering && <p class="drop-cover">{say("chess.analysis.drop")}</p>}
      {sheet === "games" && source && (
        <GameList key={source.first} source={source} openGame={open} onClose={close}>
          <Problem>{notKept && say("chess.analysis.file_not_kept")}</Problem>
        </GameList>
      )}
      {sheet === null && warnings && (
        <Sheet title={say("chess.analysis.partly_read")} onClose={() => setWarnings(undefined)}>
          {warnings.map(({ line, reason, message }, index) => (
            <p key={index}>
              {say("chess.analysis.warning", { line, cause: sayWords(reason, message) })}
            </p>
          ))}
        </Sheet>
      )}
      {sheet === "open" && (
        <Sheet title={title} onClose={close} footer={footer}>
          {NewOrEdit && <NewOrEdit onDone={close} />}
          <label class="stack">
            {prompt}
            <textarea
              class="chess-code"
              rows={6}
              spellcheck={false}
              autocapitalize="off"
              value={text}
              onInput={(event) => setText(event.currentTarget.value)}
            />
          </label>
          <Problem>{problem}</Problem>
          {Earlier && <Earlier onDone={close} />}
        </Sheet>
      )}
    </>
  );
  return { begin, buttons, sheets };
}
