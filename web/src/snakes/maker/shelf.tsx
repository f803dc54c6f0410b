// Keeping boards: on this device, in files, and on paper.
import { useRef, useState } from "preact/hooks";
import { download, pickFile, useFileDrop } from "../../app/kit/files";
import { canonicalJson } from "../../app/kit/json";
import { printOnePage } from "../../app/kit/print";
import { forgetRules, savedRules, saveRules } from "../../app/kit/saved-rules";
import { writeRulesFile } from "../../app/setup/rules-file";
import { Button, IconButton } from "../../app/ui/button";
import { Problem } from "../../app/ui/page";
import { Picture } from "../picture/picture";
import { say as sayOfPlay } from "../say";
import type { Rules } from "../shapes";
import { readBoardFile } from "./board-file";
import type { Bench, Draft } from "./draft";
import { say } from "./say";

function Poster({ name, rules: { board, finish, six_rolls_again: again } }: Draft) {
  return (
    <div class="snakes-poster stack">
      <h2>{name || sayOfPlay("snakes.name")}</h2>
      <div class="board-frame">
        <Picture board={board} />
      </div>
      <p>
        {say("snakes.maker.poster", { size: board.size })}{" "}
        {sayOfPlay("snakes.rule.finish", { finish, size: board.size })}{" "}
        {again && sayOfPlay("snakes.rule.six", { again, finish })}
      </p>
    </div>
  );
}

function Saved({ open }: { open(draft: Draft): void }) {
  const saved = savedRules("snakes").map(({ name, rules }) => ({ name, rules: rules as Rules }));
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
            onClick={() => {
              // It goes on the bench, so that a slip of the finger loses nothing.
              open({ name, rules });
              forgetRules("snakes", name);
            }}
          />
        </li>
      ))}
    </ul>
  );
}

export function Shelf(props: { bench: Bench; playable: boolean; onOpened(): void }) {
  const { bench, playable, onOpened } = props;
  const { rules } = bench;
  const poster = useRef<HTMLDivElement>(null);
  const [refusal, setRefusal] = useState("");
  const taken = savedRules("snakes").map((saved) => saved.name);
  const unusedName = (number: number): string => {
    const name = say("snakes.maker.unnamed", { number });
    return taken.includes(name) ? unusedName(number + 1) : name;
  };
  const name = bench.name.trim() || unusedName(1);
  const saved = savedRules("snakes").find((each) => each.name === name);
  const state = !saved
    ? "new"
    : canonicalJson(saved.rules) === canonicalJson(rules)
      ? "same"
      : "changed";

  const open = (draft: Draft) => {
    bench.change(draft);
    onOpened();
  };
  const take = async (file: File | null) => {
    if (!file) return;
    const reply = await readBoardFile(file);
    setRefusal(reply.ok ? "" : reply.error.message);
    if (reply.ok) open({ name: reply.name, rules: reply.rules });
  };
  useFileDrop(take);
  const save = (event: Event) => {
    event.preventDefault();
    if (!playable) return;
    saveRules({ game: "snakes", name, rules });
    bench.change({ name }, true);
  };

  return (
    <section class="card stack">
      <form class="snakes-buttons" onSubmit={save}>
        <input
          aria-label={say("snakes.maker.name")}
          placeholder={name}
          maxLength={40}
          value={bench.name}
          onInput={(event) => bench.change({ name: event.currentTarget.value }, true)}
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
      {taken.length > 0 && <Saved open={open} />}
      <div hidden ref={poster}>
        <Poster name={bench.name.trim()} rules={rules} />
      </div>
    </section>
  );
}
