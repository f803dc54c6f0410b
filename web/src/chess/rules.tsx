import type { HouseRulesProps, Preset } from "../kit/contract";
import { openSetup } from "../kit/navigation";
import { Switch } from "../kit/ui/options";
import type { Chess, Rules } from "./api";
import { PieceImage } from "./piece-image";
import { kinds, sideToMove } from "./placement";
import { say } from "./say";

const usualRules: Rules = {
  draws: "automatic",
  en_passant: true,
  touch_move: false,
  chess960: false,
};

/** Opens the set-up sheet for a game from this position. */
export function playFrom(fen: string, chess960: boolean): void {
  openSetup({
    game: "chess",
    rules: { ...usualRules, chess960 },
    start: fen,
    side: sideToMove(fen),
  });
}

export function presets(): Preset<Chess>[] {
  const changes = {
    usual: {},
    learner: { en_passant: false },
    tournament: { draws: "claim", touch_move: true },
    chess960: { chess960: true },
  } as const;
  return Object.entries(changes).map(([value, change]) => ({
    name: say("chess.screen.preset", { value }),
    about: say("chess.screen.preset_about", { value }),
    rules: { ...usualRules, ...change },
  }));
}

export function HouseRules({ rules, onChange }: HouseRulesProps<Chess>) {
  const row = (value: keyof Rules) => ({
    label: say("chess.screen.option", { value }),
    about: say("chess.screen.option_about", { value }),
  });
  return (
    <>
      <Switch
        {...row("draws")}
        value={rules.draws === "claim"}
        onChange={(claimed) => onChange({ ...rules, draws: claimed ? "claim" : "automatic" })}
      />
      {(["en_passant", "touch_move", "chess960"] as const).map((option) => (
        <Switch
          key={option}
          {...row(option)}
          value={rules[option]}
          onChange={(value) => onChange({ ...rules, [option]: value })}
        />
      ))}
    </>
  );
}

export function RulesInForce({ rules }: { rules: Rules }) {
  const sections = {
    playing: [
      "aim",
      rules.chess960 ? "shuffled" : "first",
      "check",
      ...(rules.touch_move ? ["touch_move"] : []),
    ],
    special: [
      rules.chess960 ? "castling_960" : "castling",
      "castling_barred",
      "promotion",
      rules.en_passant ? "en_passant" : "no_en_passant",
    ],
    endings: ["stalemate", "no_mate", rules.draws, "timeout"],
  };
  const section = (name: keyof typeof sections) => (
    <section>
      <h3>{say("chess.screen.rules_heading", { value: name })}</h3>
      <ul>
        {sections[name].map((value) => (
          <li key={value}>{say("chess.screen.rule", { value })}</li>
        ))}
      </ul>
    </section>
  );
  return (
    <div class="chess-rules stack">
      {section("playing")}
      <section>
        <h3>{say("chess.screen.rules_heading", { value: "pieces" })}</h3>
        <ul class="pieces">
          {kinds.map((kind) => (
            <li key={kind}>
              <PieceImage piece={{ kind, colour: "white" }} />
              {say("chess.screen.rule", { value: kind })}
            </li>
          ))}
        </ul>
      </section>
      {section("special")}
      {section("endings")}
    </div>
  );
}
