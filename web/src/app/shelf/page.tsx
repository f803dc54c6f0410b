// The pages at /games and /games/scoreboard.
import "./shelf.css";
import { useState } from "preact/hooks";
import { pickFile, useFileDrop } from "../../kit/files";
import { onlyPerson } from "../../kit/household/people";
import { address } from "../../kit/navigation";
import { Button, Link } from "../../kit/ui/button";
import { Page } from "../../kit/ui/page";
import { Views } from "../../kit/ui/views";
import { ImportSheet } from "./importing";
import { GameList } from "./list";
import { say } from "./say";
import { Scoreboard } from "./scoreboard";

export default function ShelfPage() {
  const [file, setFile] = useState<File | null>(null);
  const hovering = useFileDrop(setFile);
  // Any file may be picked: phones grey out the kinds that they have not heard of.
  const pick = async () => setFile(await pickFile(""));
  const scoring = address.value.pathname.startsWith("/games/scoreboard");
  const importButton = !onlyPerson.value && (
    <Button look="quiet" icon="upload" onClick={pick}>
      {say("app.shelf.import")}
    </Button>
  );
  return (
    <Page title={say("app.games")} class="shelf stack" actions={importButton}>
      <Views label={say("app.games")}>
        <Link href="/games" aria-current={!scoring && "page"} icon="list">
          {say("app.shelf.games")}
        </Link>
        <Link href="/games/scoreboard" aria-current={scoring && "page"} icon="chart">
          {say("app.shelf.scoreboard")}
        </Link>
      </Views>
      {scoring ? <Scoreboard /> : <GameList onImport={onlyPerson.value ? undefined : pick} />}
      {hovering && <p class="drop-cover">{say("app.shelf.drop")}</p>}
      {file && <ImportSheet file={file} onClose={() => setFile(null)} />}
    </Page>
  );
}
