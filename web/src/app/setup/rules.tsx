// Presets first, then the house rules folded away, with a way to keep them.
import { useMemo, useState } from "preact/hooks";
import { referee } from "../../kit/api";
import type { GameCard, GameSetup, Preset } from "../../kit/contract";
import { download, pickFile } from "../../kit/files";
import { longestName } from "../../kit/protocol";
import { readRulesFile, writeRulesFile } from "../../kit/rules-file";
import { sameRules, savedRules } from "../../kit/saved-rules";
import { say } from "../../kit/say";
import { Button } from "../../kit/ui/button";
import { Choice, Fold } from "../../kit/ui/options";
import { Problem } from "../../kit/ui/page";
import { useSavedRules } from "../../kit/ui/use-saved-rules";
import type { DraftProps } from "./draft";

interface RulesProps extends DraftProps {
  card: GameCard;
  setup: GameSetup;
}

export function Presets({ draft, change, card, setup }: RulesProps) {
  const given = useMemo(() => setup.presets(), [setup]);
  const presets: Preset[] = [...given, ...savedRules(card.id)];
  const [picked, setPicked] = useState("");
  // A family's name for its rules comes before ours, unless ours was tapped.
  const matching = presets.filter(({ rules }) => sameRules(rules, draft.rules));
  const own = { name: say("app.rules.own"), rules: draft.rules };
  const chosen: Preset = matching.find(({ name }) => name === picked) ?? matching.at(-1) ?? own;
  if (chosen === own) presets.push(own);
  if (presets.length < 2) return null;
  return (
    <Choice
      label={say("app.rules")}
      options={presets.map((preset) => ({
        value: preset,
        label: preset.name,
        about: preset.about,
      }))}
      value={chosen}
      onChange={({ name, rules }) => {
        setPicked(name);
        change({ rules });
      }}
    />
  );
}

function Keeping({ draft: { rules }, change, card }: RulesProps) {
  const game = card.id;
  const [name, setName] = useState("");
  const [problem, setProblem] = useState("");
  const kept = savedRules(game)
    .filter((entry) => sameRules(entry.rules, rules))
    .at(-1);
  const saved = useSavedRules(game, (entry) => {
    setName("");
    change({ rules: entry.rules });
  });
  const save = () => {
    setProblem(name.trim() ? "" : say("app.rules.name_first"));
    if (name.trim()) saved.save(name.trim(), rules);
  };
  const saveOnEnter = (event: KeyboardEvent) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    save();
  };
  const exportFile = () => {
    const title = kept?.name ?? (name.trim() || card.name);
    download(title, "json", writeRulesFile({ game, name: title, rules }));
  };
  const importFile = async () => {
    const file = await pickFile(".json,.txt,application/json");
    if (!file) return;
    const read = await readRulesFile(file, game);
    if (!read.ok) return setProblem(read.error.message);
    const reply = await referee({ game, rules: read.rules });
    if (!reply.ok) return setProblem(reply.error.message);
    setProblem("");
    saved.save(read.name, reply.rules);
  };
  return (
    <div class="keeping stack">
      <div class="keeping-name">
        <input
          type="text"
          aria-label={say("app.rules.name")}
          placeholder={say("app.rules.name")}
          maxLength={longestName}
          value={name}
          onInput={(event) => setName(event.currentTarget.value)}
          onKeyDown={saveOnEnter}
        />
        <Button icon="save" onClick={save}>
          {say("app.rules.save")}
        </Button>
      </div>
      <small role="status">
        {kept ? say("app.rules.saved", { name: kept.name }) : say("app.rules.save_about")}
      </small>
      <div class="setup-buttons">
        <Button icon="download" onClick={exportFile}>
          {say("app.rules.export")}
        </Button>
        <Button icon="upload" onClick={importFile}>
          {say("app.rules.import")}
        </Button>
        {kept && (
          <Button icon="trash" onClick={() => saved.forget(kept.name)}>
            {say("app.rules.forget")}
          </Button>
        )}
      </div>
      <Problem>{problem}</Problem>
      {saved.question}
    </div>
  );
}

export function HouseRules(props: RulesProps) {
  const { draft, change, setup } = props;
  return (
    <Fold title={say("app.rules.house")}>
      <setup.HouseRules
        rules={draft.rules}
        seats={draft.seats.length}
        onChange={(rules) => change({ rules })}
      />
      <Keeping {...props} />
    </Fold>
  );
}
