import { useState } from "preact/hooks";
import { copyText, download } from "../../kit/files";
import { Button } from "../../kit/ui/button";
import { Field, Fold, Select } from "../../kit/ui/options";
import { Problem } from "../../kit/ui/page";
import { Sheet } from "../../kit/ui/sheet";
import { errorOf, useReply } from "../../kit/use-service";
import { say } from "../say";
import { titleOf } from "./game-list";
import { writeGame } from "./pgn";
import { nodeAt, type Tree } from "./tree";
import { change, study } from "./work";

const results = ["*", "1-0", "0-1", "1/2-1/2"];

function Details() {
  const { tree, at } = study.value;
  const edit = (name: string, part: Partial<Tree>) =>
    change({ tree: { ...tree, ...part }, at }, name);
  return (
    <Fold title={say("chess.analysis.details")}>
      {["White", "Black", "Event", "Site", "Date", "Round"].map((tag) => (
        <Field key={tag} label={say("chess.analysis.tag", { value: tag })}>
          <input
            maxLength={255}
            value={tree.tags[tag] ?? ""}
            onInput={(event) =>
              edit(tag, { tags: { ...tree.tags, [tag]: event.currentTarget.value } })
            }
          />
        </Field>
      ))}
      <Field label={say("chess.analysis.tag", { value: "Result" })}>
        <Select
          label={say("chess.analysis.tag", { value: "Result" })}
          value={tree.result}
          options={results.map((value) => ({
            value,
            label: say("chess.analysis.result", { value }),
          }))}
          onChange={(result) => edit("Result", { result })}
        />
      </Field>
    </Fold>
  );
}

export function ExportSheet({ onClose }: { onClose(): void }) {
  const { tree, at } = study.value;
  const { reply, fresh } = useReply(() => writeGame(tree), [tree]);
  const [notice, setNotice] = useState("");
  const pgn = reply?.ok ? reply.pgn : "";
  const ready = fresh && pgn !== "";
  const { fen } = nodeAt(tree, at);
  const copy = (text: string) =>
    setNotice(say(copyText(text) ? "chess.analysis.copied" : "chess.analysis.not_copied"));
  const title = titleOf(tree.tags) ?? say("chess.analysis.title");
  const footer = (
    <>
      <Button onClick={() => copy(fen)}>{say("chess.analysis.copy_fen")}</Button>
      <Button disabled={!ready} onClick={() => copy(pgn)}>
        {say("chess.analysis.copy_pgn")}
      </Button>
      <Button
        look="primary"
        icon="download"
        disabled={!ready}
        onClick={() => download(title, "pgn", pgn)}
      >
        {say("chess.analysis.save")}
      </Button>
    </>
  );
  return (
    <Sheet title={say("chess.analysis.export")} onClose={onClose} footer={footer}>
      <Problem>{errorOf(reply)?.message}</Problem>
      <label class="stack">
        {say("chess.analysis.as_pgn")}
        <textarea class="chess-code" rows={7} readOnly value={pgn} />
      </label>
      <label class="stack">
        {say("chess.analysis.as_fen")}
        <input class="chess-code" readOnly value={fen} />
      </label>
      <Details />
      <p role="status">{notice}</p>
    </Sheet>
  );
}
