// Players from a spreadsheet: pasted or from a file, and shown before anyone is added.
import { useState } from "preact/hooks";
import type { Reply } from "../../kit/api";
import { base64Of, pickFile } from "../../kit/files";
import { callHousehold } from "../../kit/household/calls";
import { people, refreshHousehold } from "../../kit/household/people";
import { freeFace } from "../../kit/household/person-sheet";
import { Button } from "../../kit/ui/button";
import { Problem } from "../../kit/ui/page";
import { Sheet } from "../../kit/ui/sheet";
import { useJob } from "../../kit/use-job";
import { errorOf, useReply } from "../../kit/use-service";
import { say } from "./say";

interface Row {
  name: string;
  rating: number;
  /** Whoever of the household has that name, or else an id that nobody has. */
  person: string;
  known: boolean;
}

export type Rated = Pick<Row, "person" | "rating">;

const longestRoster = 256 * 1024;

async function read(source: Blob | string): Promise<Reply<{ players: readonly Row[] }>> {
  if (typeof source === "string" && !source.trim()) return { ok: true, players: [] };
  // One byte past the limit is enough for the host to say so.
  const bytes = await base64Of(new Blob([source]).slice(0, longestRoster + 1));
  return callHousehold("roster", { body: { bytes: bytes ?? "" } });
}

async function addNewcomers(rows: readonly Row[]): Promise<Reply<object>> {
  const faces = people.peek().map(({ face }) => face);
  for (const { person: id, name } of rows.filter(({ known }) => !known)) {
    const face = freeFace(faces);
    faces.push(face);
    const added = await callHousehold("people", { body: { id, name, face } });
    if (!added.ok) return added;
  }
  return refreshHousehold();
}

export function RosterSheet(props: { onAdded(players: readonly Rated[]): void; onClose(): void }) {
  const [source, setSource] = useState<File | string>("");
  const { reply, fresh } = useReply(() => read(source), [source]);
  const { problem, busy, run } = useJob();
  const rows = reply?.ok ? reply.players : [];
  const add = async () => {
    if (!(await run(() => addNewcomers(rows)))) return;
    props.onAdded(rows);
    props.onClose();
  };
  const footer = (
    <>
      <Problem>{errorOf(reply)?.message ?? problem}</Problem>
      <Button icon="upload" onClick={async () => setSource((await pickFile("")) ?? source)}>
        {say("cup.roster.file")}
      </Button>
      <Button look="primary" disabled={!fresh || rows.length === 0} aria-busy={busy} onClick={add}>
        {say("cup.roster.add", { count: rows.length })}
      </Button>
    </>
  );
  return (
    <Sheet title={say("cup.roster")} onClose={props.onClose} footer={footer}>
      <textarea
        rows={5}
        aria-label={say("cup.roster.about")}
        placeholder={say("cup.roster.about")}
        value={typeof source === "string" ? source : ""}
        onInput={(event) => setSource(event.currentTarget.value)}
      />
      {rows.length > 0 && (
        <ul class="cup-roster">
          {rows.map(({ name, rating, known }) => (
            <li key={name}>
              <bdi>{name}</bdi>
              {rating > 0 && <small>{rating}</small>}
              {!known && <b>{say("cup.roster.new")}</b>}
            </li>
          ))}
        </ul>
      )}
    </Sheet>
  );
}
