// All that an organiser needs now and then.
import "../table/menu.css";
import { useState } from "preact/hooks";
import { fetchText, type Reply } from "../../kit/api";
import { download } from "../../kit/files";
import { callHousehold } from "../../kit/household/calls";
import { deviceKey, householdId } from "../../kit/household/device";
import { onlyPerson } from "../../kit/household/people";
import { navigate } from "../../kit/navigation";
import { Button } from "../../kit/ui/button";
import type { IconName } from "../../kit/ui/icon";
import { Problem } from "../../kit/ui/page";
import { Sheet } from "../../kit/ui/sheet";
import { useJob } from "../../kit/use-job";
import { ArrangeSheet } from "./arrange-sheet";
import { CrossTable } from "./cross-table";
import { Count, roundName } from "./parts";
import { printCrossTable, printPairings } from "./printing";
import { RegisterSheet } from "./register-sheet";
import { say } from "./say";
import { type ActingProps, hasBegun, mostRounds, type Tournament } from "./tournament";

export type SheetName = "menu" | "register" | "arrange" | "cross" | "change" | "unpair" | "delete";

interface SheetsProps extends ActingProps {
  /** The round that is on show. */
  round: number;
  open(sheet: SheetName | null): void;
}

async function saveAs({ id, name }: Tournament, format: string) {
  const path = `households/${householdId.peek()}/tournaments/${id}/export/${format}`;
  const reply = await fetchText(path, { token: deviceKey.peek() });
  // Reading the answer drops the mark by which a spreadsheet knows UTF-8.
  if (reply.ok) download(name, format, format === "csv" ? `\uFEFF${reply.text}` : reply.text);
  return reply;
}

function Menu({ tournament, act, round, open }: SheetsProps) {
  const { problem, run } = useJob();
  const { over, ended, rounds } = tournament;
  const organises = !onlyPerson.value;
  const canArrange = !over && rounds.at(-1)?.boards.some((board) => !hasBegun(board));
  const close = () => open(null);
  const item = (
    icon: IconName,
    label: string,
    onClick: () => void,
    look: "plain" | "quiet" = "quiet",
  ) => (
    <Button key={label} {...{ icon, look, onClick }}>
      {label}
    </Button>
  );
  const setEnded = async () => (await run(() => act({ type: "change", ended: !ended }))) && close();
  return (
    <Sheet title={tournament.name} onClose={close}>
      <div class="menu-now">
        {organises && !over && item("person", say("cup.register"), () => open("register"), "plain")}
        {organises &&
          canArrange &&
          item("flip", say("cup.arrange"), () => open("arrange"), "plain")}
        {item("list", say("cup.cross"), () => open("cross"), "plain")}
      </div>
      <div class="menu-more">
        {item("cup", say("cup.all"), () => navigate("/tournaments"))}
        {round > 0 &&
          item("print", say("cup.print.pairings"), () => printPairings(tournament, round))}
        {organises &&
          tournament.formats.map((format) =>
            item("download", say("cup.export", { value: format }), () =>
              run(() => saveAs(tournament, format)),
            ),
          )}
        {organises &&
          item("edit", say("cup.change", { kind: tournament.kind }), () => open("change"))}
        {organises && rounds.length > 0 && item("undo", say("cup.unpair"), () => open("unpair"))}
        {organises &&
          (ended || !over) &&
          item(ended ? "play" : "flag", say(ended ? "cup.resume" : "cup.end"), setEnded)}
        {organises && item("trash", say("cup.delete"), () => open("delete"))}
      </div>
      <Problem>{problem}</Problem>
    </Sheet>
  );
}

function ChangeSheet({ tournament, act, open }: SheetsProps) {
  const { kind } = tournament;
  const [name, setName] = useState(tournament.name);
  const [rounds, setRounds] = useState(tournament.planned_rounds ?? 1);
  const { problem, busy, run } = useJob();
  const hasLength = kind === "swiss" || kind === "winner_stays_on";
  const save = async () =>
    (await run(() =>
      act({ type: "change", name, ...(hasLength && { planned_rounds: rounds }) }),
    )) && open(null);
  const footer = (
    <>
      <Problem>{problem}</Problem>
      <Button look="primary" aria-busy={busy} onClick={save}>
        {say("cup.done")}
      </Button>
    </>
  );
  return (
    <Sheet title={say("cup.change", { kind })} onClose={() => open(null)} footer={footer}>
      <input
        type="text"
        aria-label={say("cup.name")}
        maxLength={80}
        value={name}
        onInput={(event) => setName(event.currentTarget.value)}
      />
      {hasLength && (
        <Count
          label={say("cup.length", { kind })}
          value={rounds}
          least={Math.max(1, tournament.rounds.length)}
          most={mostRounds}
          onChange={setRounds}
        />
      )}
    </Sheet>
  );
}

/** It stays open until the host has agreed, or says why not. */
function Confirm(props: {
  title: string;
  text: string;
  job(): Promise<Reply<object>>;
  onClose(): void;
}) {
  const { problem, busy, run } = useJob();
  const footer = (
    <>
      <Problem>{problem}</Problem>
      <Button onClick={props.onClose}>{say("cup.keep")}</Button>
      <Button
        look="danger"
        aria-busy={busy}
        onClick={async () => (await run(props.job)) && props.onClose()}
      >
        {props.title}
      </Button>
    </>
  );
  return (
    <Sheet title={props.title} onClose={props.onClose} footer={footer}>
      <p>{props.text}</p>
    </Sheet>
  );
}

async function remove({ id }: Tournament) {
  const reply = await callHousehold(`tournaments/${id}`, { method: "DELETE" });
  if (reply.ok) navigate("/tournaments", { replace: true });
  return reply;
}

export function Sheets({ sheet, ...props }: SheetsProps & { sheet: SheetName }) {
  const { tournament, act, open } = props;
  const onClose = () => open(null);
  // As it was when the sheet opened, so that what is taken back is what was asked about.
  const [last] = useState(tournament.rounds.length);
  const latest = tournament.rounds.at(-1);
  switch (sheet) {
    case "menu":
      return <Menu {...props} />;
    case "register":
      return <RegisterSheet {...props} onClose={onClose} />;
    case "arrange":
      return latest ? <ArrangeSheet {...props} round={latest} onClose={onClose} /> : null;
    case "change":
      return <ChangeSheet {...props} />;
    case "unpair": {
      const text = say("cup.unpair.about", { round: roundName(tournament, last) });
      const job = () => act({ type: "unpair", round: last });
      return <Confirm title={say("cup.unpair")} {...{ text, job, onClose }} />;
    }
    case "delete": {
      const text = say("cup.delete.about", { name: tournament.name });
      return (
        <Confirm title={say("cup.delete")} job={() => remove(tournament)} {...{ text, onClose }} />
      );
    }
    case "cross": {
      const footer = (
        <Button icon="print" onClick={() => printCrossTable(tournament)}>
          {say("cup.print")}
        </Button>
      );
      return (
        <Sheet title={say("cup.cross")} onClose={onClose} footer={footer} wide>
          <CrossTable tournament={tournament} />
        </Sheet>
      );
    }
  }
}
