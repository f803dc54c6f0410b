// Keeping boards: on this device, in files, and on paper.
import { useRef, useState } from "preact/hooks";
import { download, pickFile, sendFile, useFileDrop } from "../../kit/files";
import { printOnePage } from "../../kit/print";
import { mostRulesBytesSent, writeRulesFile } from "../../kit/rules-file";
import { sameRules, savedRules, unusedName } from "../../kit/saved-rules";
import { Button, IconButton } from "../../kit/ui/button";
import { Problem } from "../../kit/ui/page";
import { useSavedRules } from "../../kit/ui/use-saved-rules";
import { BoardDrawing } from "../drawing/drawing";
import { say } from "../say";
import type { Rules } from "../shapes";
import type { Draft, Editor } from "./draft";

const namesOfEachKind = 16;

/** A name that comes from the board itself, so that different boards seldom share one. */
function nameFor({ board }: Rules): string {
  const sum = board.jumps.flat().reduce((all, square) => (all * 151 + square) % 65_521, board.size);
  const place = Math.floor(sum / namesOfEachKind) % namesOfEachKind;
  return say("snakes.maker.unnamed", { sort: sum % namesOfEachKind, place });
}

function Poster({ name, rules: { board, finish, six_rolls_again: again } }: Draft) {
  return (
    <div class="snakes-poster stack">
      <h2>{name || say("snakes.name")}</h2>
      <div class="board-frame">
        <BoardDrawing board={board} />
      </div>
      <p>
        {say("snakes.maker.poster", { size: board.size })}{" "}
        {say("snakes.rule.finish", { finish, size: board.size })}{" "}
        {again && say("snakes.rule.six", { again, finish })}
      </p>
    </div>
  );
}

function Saved({ open, forget }: { open(draft: Draft): void; forget(name: string): void }) {
  const saved = savedRules("snakes").map(({ name, rules }) => ({ name, rules: rules as Rules }));
  if (saved.length === 0) return null;
  return (
    <ul class="snakes-saved">
      {saved.map(({ name, rules }) => (
        <li key={name} class="snakes-buttons">
          <Button
            look="quiet"
            icon="edit"
            aria-label={say("snakes.maker.open", { name })}
            onClick={() => open({ name, rules })}
          >
            {name}
          </Button>
          <IconButton
            icon="trash"
            label={say("snakes.maker.forget", { name })}
            onClick={() => forget(name)}
          />
        </li>
      ))}
    </ul>
  );
}

export function Saving(props: { editor: Editor; playable: boolean; onOpened(): void }) {
  const { editor, playable, onOpened } = props;
  const { rules } = editor;
  const poster = useRef<HTMLDivElement>(null);
  const [refusal, setRefusal] = useState("");
  const name = editor.name.trim() || unusedName("snakes", nameFor(rules));
  const saved = savedRules("snakes").find((each) => each.name === name);
  const state = !saved ? "new" : sameRules(saved.rules, rules) ? "same" : "changed";
  const keeping = useSavedRules("snakes", (entry) => editor.change({ name: entry.name }, true));

  const open = (draft: Draft) => {
    editor.change(draft);
    onOpened();
  };
  const take = async (file: File | null) => {
    if (!file) return;
    const reply = await sendFile<Draft>("snakes", "board-read", file.slice(0, mostRulesBytesSent));
    setRefusal(reply.ok ? "" : reply.error.message);
    if (reply.ok) open({ name: reply.name, rules: reply.rules });
  };
  useFileDrop(take);
  const save = (event: Event) => {
    event.preventDefault();
    if (playable) keeping.save(name, rules);
  };

  return (
    <section class="card stack">
      <form class="snakes-buttons" onSubmit={save}>
        <input
          aria-label={say("snakes.maker.name")}
          placeholder={name}
          maxLength={40}
          value={editor.name}
          onInput={(event) => editor.change({ name: event.currentTarget.value }, true)}
        />
        <Button type="submit" icon={state === "same" ? "tick" : "save"} disabled={!playable}>
          {say("snakes.maker.save", { state })}
        </Button>
      </form>
      <div class="snakes-buttons snakes-files">
        <Button
          icon="upload"
          onClick={() => pickFile(".json,application/json,text/plain").then(take)}
        >
          {say("snakes.maker.import")}
        </Button>
        <Button
          icon="download"
          disabled={!playable}
          onClick={() => download(name, "json", writeRulesFile({ game: "snakes", name, rules }))}
        >
          {say("snakes.maker.export")}
        </Button>
        <Button
          icon="print"
          disabled={!playable}
          onClick={() =>
            poster.current?.firstElementChild && printOnePage(poster.current.firstElementChild)
          }
        >
          {say("snakes.maker.print")}
        </Button>
      </div>
      <Problem>{refusal}</Problem>
      <Saved open={open} forget={keeping.forget} />
      {keeping.question}
      <div hidden ref={poster}>
        <Poster name={editor.name.trim()} rules={rules} />
      </div>
    </section>
  );
}
