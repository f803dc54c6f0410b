import type { GameScreens, ShownDie } from "../kit/contract";
import { switchOf } from "../kit/menu-switch";
import { narrator } from "../kit/narration";
import { openReview } from "../kit/navigation";
import { colourName } from "../kit/ui/token";
import { Board } from "./board";
import { Choosing, countsOut, playsForcedMoves } from "./choosing";
import { Controls, PiecesHome } from "./controls";
import { showsDanger } from "./danger";
import { handAtTable } from "./hand";
import { HouseRules } from "./house-rules";
import { offered } from "./presets";
import { say } from "./say";
import { asColour, colours, type Ludo, type LudoTable } from "./shapes";
import { RulesSheet } from "./sheet/rules-sheet";

function prompt(table: LudoTable): string | null {
  const { counting, pieces, picked } = new Choosing(table);
  if (counting) return say("ludo.prompt.count");
  if (pieces.length === 0) return null;
  if (!picked) return say("ludo.prompt.piece");
  return say(picked.moves.length > 1 ? "ludo.prompt.destination" : "ludo.prompt.only");
}

/** Of two dice, the one that has been played is shown as spent. */
function dice({ position, steps, shown }: LudoTable): ShownDie[] | null {
  const rolled = steps
    .slice(0, shown)
    .reverse()
    .find(({ kind }) => kind === "roll")?.dice;
  if (rolled?.length !== 2 || position.dice?.length !== 1) return null;
  const left = rolled.lastIndexOf(position.dice[0] ?? 0);
  return rolled.map((face, index) => ({ face, spent: index !== left }));
}

const screens: GameScreens<Ludo> = {
  hasDice: true,
  setup: {
    leastSeats: 2,
    sides: colours,
    usualSides: (seats) => (seats === 2 ? ["red", "yellow"] : colours.slice(0, seats)),
    levels: [1, 2, 3, 4].map((value) => say("ludo.level", { value })),
    computerNote: say("ludo.level_note"),
    usualLevel: 2,
    presets: () =>
      offered.presets.map(({ name, rules }) => ({
        name: say("ludo.preset.name", { name }),
        about: say("ludo.preset.about", { name }),
        rules,
      })),
    HouseRules,
    objection: (rules, seats) =>
      rules.teams && seats !== 4 ? say("ludo.seats.teams_need_four") : null,
  },
  sideName: (side) => colourName(asColour(side)),
  Board,
  narrate: narrator("ludo"),
  prompt,
  dice,
  handAt: handAtTable,
  PlayerExtra: PiecesHome,
  Controls,
  menu: (table) => [
    switchOf(showsDanger, say("ludo.danger.switch"), () =>
      table.tell(showsDanger.peek() ? say("ludo.danger.about") : ""),
    ),
    switchOf(playsForcedMoves, say("ludo.forced.switch")),
    switchOf(countsOut, say("ludo.count.switch")),
  ],
  review: openReview,
  Rules: RulesSheet,
};

export default screens;
