// The sheet's paragraphs: for each, the sentences and the diagram that these rules call for.
import { say } from "../say";
import type { Rules } from "../shapes";
import type { Diagram, Square } from "./strip";

interface Topic {
  name: string;
  sentences: readonly (string | false)[];
  diagram: Diagram;
}

const red: Square = { piece: "red" };
const lane: Square = { ground: "lane" };

function topic(name: string, sentences: Topic["sentences"], diagram: Diagram): Topic {
  return { name, sentences, diagram };
}

function comingOut(rules: Rules): Topic {
  return topic(
    "enter",
    [
      say("ludo.rule.enter", rules),
      rules.dice === 2 && say("ludo.rule.enter_one_die"),
      rules.entry_tries > 1 && say("ludo.rule.tries"),
      rules.board === "globes-stars" && say("ludo.rule.enter_captures"),
    ],
    {
      dice: [rules.enter_on === "six" ? 6 : 1],
      squares: { 0: { ...red, ground: "base" }, 1: lane },
      arrows: [[0, 1]],
    },
  );
}

function moving(rules: Rules): Topic {
  const two = rules.dice === 2;
  return topic("move", [say("ludo.rule.move", rules), say("ludo.rule.must_move")], {
    dice: two ? [2, 3] : [4],
    squares: { 0: red },
    arrows: two
      ? [
          [0, 2],
          [2, 5],
        ]
      : [[0, 4]],
  });
}

function rollingAgain(rules: Rules): Topic {
  const double = rules.two_dice_bonus === "double-six";
  return topic(
    "again",
    [
      say("ludo.rule.six", rules),
      say("ludo.rule.three_sixes", rules),
      (rules.bonus_on_capture || rules.bonus_on_finish) && say("ludo.rule.bonus", rules),
    ],
    { dice: rules.dice === 1 ? [6] : [6, double ? 6 : 2], squares: {}, arrows: [], again: true },
  );
}

function capturing(rules: Rules): Topic {
  const wholePairs = !rules.blocks && !rules.pairs_protected;
  return topic("capture", [say("ludo.rule.capture"), wholePairs && say("ludo.rule.whole_pairs")], {
    dice: [3],
    squares: { 0: red, 3: { piece: "green", count: wholePairs ? 2 : 1, sign: "captured" } },
    arrows: [[0, 3]],
  });
}

function safety(rules: Rules): Topic | false {
  const marked = rules.board !== "plain";
  const pairs = rules.pairs_protected && !rules.blocks;
  const mark = rules.board === "safe-squares" ? "safe" : "globe";
  const sign = rules.on_protected === "sent-home" ? "barred" : undefined;
  const guarded: Square = marked ? { mark } : { count: 2 };
  return (
    (marked || pairs) &&
    topic(
      "safe",
      [
        marked && say("ludo.rule.safe_squares", rules),
        pairs && say("ludo.rule.safe_pairs"),
        say("ludo.rule.on_protected", rules),
      ],
      {
        dice: [3],
        squares: { 0: red, 3: { ...guarded, piece: "green", sign } },
        arrows: [[0, 3]],
      },
    )
  );
}

function stars(rules: Rules): Topic | false {
  return (
    rules.board === "globes-stars" &&
    topic("stars", [say("ludo.rule.star", rules), say("ludo.rule.last_star", rules)], {
      dice: [1],
      squares: { 0: red, 1: { mark: "star" }, 5: { mark: "star" } },
      arrows: [
        [0, 1],
        [1, 5],
      ],
    })
  );
}

function blocks(rules: Rules): Topic | false {
  return (
    rules.blocks &&
    topic("blocks", [say("ludo.rule.block"), say("ludo.rule.block_moves", rules)], {
      dice: [5],
      squares: { 0: red, 3: { piece: "green", count: 2, wall: true, sign: "barred" } },
      arrows: [],
    })
  );
}

function gate(rules: Rules): Topic | false {
  return (
    (rules.capture_to_go_home ?? "no") !== "no" &&
    topic(
      "gate",
      [
        say("ludo.rule.gate", rules),
        say("ludo.rule.kept_out", rules),
        rules.last_star === "finish" &&
          rules.board === "globes-stars" &&
          say("ludo.rule.gate_star"),
      ],
      {
        dice: [4],
        squares: { 0: red, 3: { ...lane, sign: "gate" }, 4: lane, 5: lane },
        arrows: [],
      },
    )
  );
}

function goingHome(rules: Rules): Topic {
  const bounces = rules.finish === "bounce";
  return topic("home", [say("ludo.rule.column", rules), say("ludo.rule.finish", rules)], {
    dice: [bounces ? 5 : 3],
    squares: { 0: lane, 1: lane, 2: { ...lane, ...red }, 3: lane, 4: lane, 5: { ground: "home" } },
    arrows: bounces
      ? [
          [2, 5],
          [5, 3],
        ]
      : [[2, 5]],
  });
}

export function topicsOf(rules: Rules): Topic[] {
  return [
    comingOut,
    moving,
    rollingAgain,
    capturing,
    safety,
    stars,
    blocks,
    gate,
    goingHome,
  ].flatMap((write) => write(rules) || []);
}
