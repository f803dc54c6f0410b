// The household's file, out and in, a part at a time.
import { useEffect, useState } from "preact/hooks";
import { inOurWords, type Reply } from "../../kit/api";
import type { Refusal } from "../../kit/contract";
import { download } from "../../kit/files";
import { callHousehold } from "../../kit/household/calls";
import { fetchAllAgain, sync } from "../../kit/household/facts";
import { household, refreshHousehold } from "../../kit/household/people";
import { Button } from "../../kit/ui/button";
import { Icon } from "../../kit/ui/icon";
import { Notice } from "../../kit/ui/notice";
import { Problem } from "../../kit/ui/page";
import { Sheet } from "../../kit/ui/sheet";
import { useJob } from "../../kit/use-job";
import { say } from "./say";

const partLength = 250_000;
const mostProblemsShown = 20;

async function exportFile(): Promise<Reply<{ damaged: number }>> {
  await sync();
  let text = "";
  let damaged = 0;
  let after: string | undefined;
  do {
    const part = await callHousehold<{ text: string; next: string | null; damaged: number }>(
      "export",
      {
        body: { after },
      },
    );
    if (!part.ok) return part;
    text += part.text;
    damaged += part.damaged;
    after = part.next ?? undefined;
  } while (after !== undefined);
  download(household.peek()?.name || say("family.export.file_name"), "jsonl", text);
  return { ok: true, damaged };
}

export function ExportSheet({ onClose }: { onClose(): void }) {
  const { run, busy, problem, complain } = useJob();
  const save = async () => {
    const saved = await run(exportFile);
    if (saved?.damaged) complain(say("family.export.damaged", { count: saved.damaged }));
    else if (saved) onClose();
  };
  const footer = (
    <Button look="primary" icon="download" aria-busy={busy} onClick={save}>
      {say("family.export.go")}
    </Button>
  );
  return (
    <Sheet title={say("family.export.title")} onClose={onClose} footer={footer}>
      <p>{say("family.export.holds")}</p>
      {busy && <Notice text={say("family.working")} busy />}
      <Problem>{problem}</Problem>
    </Sheet>
  );
}

interface Imported {
  people: number;
  facts: number;
  games: number;
  problems: readonly { line: number; error: Refusal }[];
  stopped?: string;
}

/** Each part is the file's first line and some of the others, with their numbers in the file. */
function partsOf(text: string) {
  const lines = text.split(/\r\n?|\n/).map((line, at) => ({ line, number: at + 1 }));
  const [first, ...rest] = lines.filter(({ line }) => line.trim());
  const parts = [first ? [first] : []];
  let length = 0;
  for (const each of rest) {
    length += each.line.length;
    if (first && length > partLength) [parts[parts.length], length] = [[first], each.line.length];
    parts.at(-1)?.push(each);
  }
  return parts;
}

/** JSON Lines is UTF-8. Read as anything else, it would misspell names for good. */
function textIn(bytes: ArrayBuffer): string | null {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return null;
  }
}

async function importFile(file: File, closed: AbortSignal, onShare: (share: number) => void) {
  const all: Imported = { people: 0, facts: 0, games: 0, problems: [] };
  const bytes = await file.arrayBuffer().catch(() => null);
  if (bytes === null) return { ...all, stopped: say("app.file_unreadable") };
  const text = textIn(bytes);
  if (text === null) return { ...all, stopped: say("family.import.not_utf8") };
  const parts = partsOf(text);
  for (const [done, part] of parts.entries()) {
    if (closed.aborted) break;
    onShare(done / parts.length);
    const body = { text: part.map(({ line }) => `${line}\n`).join("") };
    const reply = await callHousehold<Imported>("import", { body });
    if (!reply.ok) {
      all.stopped = reply.error.message;
      break;
    }
    for (const kind of ["people", "facts", "games"] as const) all[kind] += reply[kind];
    const found = reply.problems.map(({ line, error }) => ({
      line: part[line - 1]?.number ?? line,
      error,
    }));
    all.problems = [...all.problems, ...found];
  }
  await refreshHousehold();
  await fetchAllAgain();
  return all;
}

function Report({ people, facts, games, problems, stopped }: Imported) {
  const news = Object.entries({ people, facts, games }).filter(([, count]) => count > 0);
  return (
    <>
      {news.map(([kind, count]) => (
        <p key={kind} class="family-done">
          <Icon name="tick" />
          {say("family.import.new", { kind, count })}
        </p>
      ))}
      {news.length === 0 && !stopped && problems.length === 0 && (
        <p>{say("family.import.nothing")}</p>
      )}
      <Problem>{stopped}</Problem>
      <Problem>
        {problems.length > 0 && say("family.import.problems", { count: problems.length })}
      </Problem>
      {problems.slice(0, mostProblemsShown).map(({ line, error }) => (
        <small key={line}>
          {say("family.import.problem", { line, cause: inOurWords(error).message })}
        </small>
      ))}
    </>
  );
}

export function ImportSheet({ file, onClose }: { file: File; onClose(): void }) {
  const [share, setShare] = useState(0);
  const [imported, setImported] = useState<Imported | null>(null);
  useEffect(() => {
    const closed = new AbortController();
    void importFile(file, closed.signal, setShare).then(setImported);
    return () => closed.abort();
  }, [file]);
  const footer = imported && (
    <Button look="primary" onClick={onClose}>
      {say("family.done")}
    </Button>
  );
  return (
    <Sheet title={say("family.import.title")} onClose={onClose} footer={footer}>
      <div class="stack" aria-live="polite">
        {imported ? (
          <Report {...imported} />
        ) : (
          <Notice text={say("family.working")} busy>
            <progress aria-label={say("family.working")} value={share} />
          </Notice>
        )}
      </div>
    </Sheet>
  );
}
