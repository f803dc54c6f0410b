import { useEffect, useRef, useState } from "preact/hooks";
import { pickFile, useFileDrop } from "../../app/kit/files";
import { navigate } from "../../app/kit/navigation";
import { announce } from "../../app/kit/speech";
import { Button, IconButton } from "../../app/ui/button";
import { Problem } from "../../app/ui/page";
import { Sheet } from "../../app/ui/sheet";
import { draft } from "../editor/draft";
import { openingFen } from "../placement";
import { isSpokenFor } from "../shortcuts";
import { faultOf, GameList, type Source } from "./game-list";
import { readSlice } from "./pgn";
import { say } from "./say";
import { nodeAt, studyOf } from "./tree";
import { openGame, replaceStudy, study } from "./work";

/** Opens a file's only game at once. Gives a file with more to choose from, or what is wrong. */
async function bringIn(file: Blob): Promise<Source | string | null> {
  const first = await readSlice(file);
  if (!first.ok) return first.error.message;
  if (first.next || first.games.length > 1) return { file, first };
  const [game] = first.games;
  if (!game) return say("chess.analysis.no_games");
  return faultOf(game) ?? openGame(file, game);
}

/** The other ways to begin. */
function Afresh({ onDone }: { onDone(): void }) {
  const clear = () => {
    replaceStudy(studyOf(openingFen));
    onDone();
  };
  const edit = () => {
    const { tree, at } = study.peek();
    draft.set({ fen: nodeAt(tree, at).fen, chess960: tree.chess960 });
    navigate("/chess/editor");
  };
  return (
    <div class="row">
      <Button onClick={clear}>{say("chess.analysis.new")}</Button>
      <Button onClick={edit}>{say("chess.analysis.edit")}</Button>
    </div>
  );
}

/** The Open button, with its sheets. It also takes what is pasted or dropped on the page. */
export function Importing() {
  const [sheet, setSheet] = useState<"open" | "games" | null>(null);
  const [source, setSource] = useState<Source | null>(null);
  const [problem, setProblem] = useState<string | null>(null);
  const [text, setText] = useState("");
  const attempts = useRef(0);

  async function take(file: Blob | null) {
    if (!file) return;
    const attempt = ++attempts.current;
    const outcome = await bringIn(file);
    if (attempt !== attempts.current) return;
    setProblem(typeof outcome === "string" ? outcome : null);
    if (typeof outcome === "string") return setSheet("open");
    setSource(outcome);
    setSheet(outcome && "games");
    setText("");
    if (!outcome) announce(say("chess.analysis.opened"));
  }

  const hovering = useFileDrop(take);
  useEffect(() => {
    const paste = (event: ClipboardEvent) => {
      if (isSpokenFor(event)) return;
      const pasted = event.clipboardData?.getData("text/plain") ?? "";
      setText(pasted);
      void take(event.clipboardData?.files[0] ?? (pasted ? new Blob([pasted]) : null));
    };
    addEventListener("paste", paste);
    return () => removeEventListener("paste", paste);
  }, []);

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
  return (
    <>
      {source && (
        <IconButton
          icon="list"
          label={say("chess.analysis.other_games")}
          onClick={() => setSheet("games")}
        />
      )}
      <Button look="quiet" icon="upload" class="chess-open" onClick={() => setSheet("open")}>
        <span>{say("chess.analysis.open")}</span>
      </Button>
      {hovering && <p class="chess-drop">{say("chess.analysis.drop")}</p>}
      {sheet === "games" && source && (
        <GameList key={source.first} source={source} onClose={close} />
      )}
      {sheet === "open" && (
        <Sheet title={say("chess.analysis.open_title")} onClose={close} footer={footer}>
          <Afresh onDone={close} />
          <label class="stack">
            {say("chess.analysis.paste")}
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
        </Sheet>
      )}
    </>
  );
}
