// What `parlour play` knows of any game. Each game's `terminal` folder implements it.
#pragma once

#include <variant>

#include "games/common/game.hpp"
#include "games/common/text_board/text_grid.hpp"

namespace parlour {

/// A game as it stands, for one viewer.
struct Scene {
  const Game& game;
  std::span<const Step> steps;     ///< Those that stand.
  std::vector<std::string> names;  ///< By seat.
  int viewer = 0;                  ///< The seat whose side of the board is nearest.
  bool choosing = false;           ///< A move is awaited from this keyboard.
  Json marks;                      ///< Those of the hint that is showing, or null.
};

struct Choice {
  std::string action;
  std::string label;
  std::vector<std::string> answers;  ///< What picks it besides its number, in lower case.
};

struct MoveQuestion {
  std::string text;
  std::vector<Choice> choices;
};

/// An action, or what must be asked before there is one.
using Reading = std::variant<std::string, MoveQuestion>;

struct Tip {
  std::string text;
  Json marks;
};

/// A player, beside the board.
struct Badge {
  std::string glyph;
  Ink ink;
  std::string standing;  ///< How they are doing, in a few words. It may be empty.
};

struct Introduction {
  std::string_view name;  ///< That of its `GameKind`.
  Words title;
  std::vector<Words> help;  ///< How to move, and what `where` takes.
  // For its command.
  std::string summary;
  std::string example;
  std::string start_help;
  std::vector<std::string> presets;
  bool has_dice = false;
};

class TerminalGame {
 public:
  TerminalGame() = default;
  TerminalGame(const TerminalGame&) = delete;
  TerminalGame& operator=(const TerminalGame&) = delete;
  virtual ~TerminalGame() = default;

  [[nodiscard]] virtual Introduction introduction() const = 0;
  /// For one of the introduction's presets.
  [[nodiscard]] virtual Json preset_rules(const std::string& preset) const {
    return {{"preset", preset}};
  }
  [[nodiscard]] virtual Checked<Json> rules_in_file(std::string_view bytes) const = 0;
  /// Changes the rules of a preset or a file, if their board is too small for so many.
  virtual void make_room_for(int /*players*/, Json& /*rules*/) const {}
  [[nodiscard]] virtual std::string side_name(const Json& side) const = 0;
  [[nodiscard]] virtual std::string level_name(int /*level*/) const {
    return say({"game.computer"});
  }

  /// No taller than `rows`, if it has a way to be.
  [[nodiscard]] virtual TextGrid draw(const Scene& scene, const Look& look, int rows) const = 0;
  [[nodiscard]] virtual Badge badge(const Scene& scene, const Look& look, int seat) const = 0;
  /// The moves in brief, for a game whose story is better told so.
  [[nodiscard]] virtual std::vector<std::string> score_sheet(const Scene& /*scene*/) const {
    return {};
  }

  /// What goes before the telling of a step, such as its number.
  [[nodiscard]] virtual std::string heading(const Step& /*step*/) const { return {}; }
  /// Where things are, in words: everything, or `what` was asked after.
  [[nodiscard]] virtual std::vector<std::string> describe(const Scene& scene,
                                                          std::string_view what) const = 0;
  [[nodiscard]] virtual std::vector<std::string> house_rules(const Game& game) const = 0;
  /// The game's review in a few sentences. By default it tells who played best, or a race's story.
  [[nodiscard]] virtual std::vector<std::string> tell_review(const Scene& scene,
                                                             const Json& review) const;

  // The rest are asked only while a move is awaited.

  /// The prompt, and then anything that the mover should know, such as the choice of pieces.
  [[nodiscard]] virtual std::vector<std::string> ask_for_move(const Scene& /*scene*/) const {
    return {};
  }
  /// The legal moves, as they are typed.
  [[nodiscard]] virtual std::vector<std::string> moves(const Scene& scene) const {
    return scene.game.legal();
  }
  /// `typed` may be empty. An action that comes of it may still be refused by the game.
  [[nodiscard]] virtual Checked<Reading> read(const Scene& /*scene*/,
                                              std::string_view typed) const {
    return std::string(typed);
  }
  /// `earlier` is how many hints this move has had. Asked only of a game with a `hint` service.
  [[nodiscard]] virtual Checked<Tip> hint(const Scene& /*scene*/, int /*earlier*/) const {
    return refuse(Fault::illegal_action, "table.no_hints");
  }
  /// What a coach would say before letting this action be played, if anything.
  [[nodiscard]] virtual std::optional<Tip> warning(const Scene& /*scene*/,
                                                   const std::string& /*action*/) const {
    return std::nullopt;
  }
};

using TerminalGames = std::span<const TerminalGame* const>;

/// The name must be that of one of them.
[[nodiscard]] const TerminalGame& game_named(TerminalGames games, std::string_view name);

}  // namespace parlour
