// What the referee and the table know of any game. Each game's adapter implements it.
#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <span>
#include <stop_token>
#include <string>
#include <string_view>
#include <vector>

#include "games/common/refusal.hpp"

namespace parlour {

class Judge;
struct Notation;
struct Reviewer;

enum class Awaiting { roll, move, nothing };

constexpr std::string_view name_of(Awaiting awaiting) {
  if (awaiting == Awaiting::nothing) return "nothing";
  return awaiting == Awaiting::roll ? "roll" : "move";
}

struct Turn {
  int seat = 0;  ///< Means nothing once the game is over.
  Awaiting awaiting = Awaiting::nothing;
  int dice = 0;  ///< How many dice a roll takes in this game, whatever is awaited.
};

/// One action and all that came of it. It is stored whole, so it holds no prose and no floats.
struct Step {
  /// A `remark` is an action that is not listed in `played`: a touch, a claim, a ruling.
  enum class Kind { roll, move, remark };

  Kind kind = Kind::move;
  std::string action;  ///< In standard form.
  /// What happened, in order, as objects with a `type`. Screens animate and narrate from these.
  JsonText effects = JsonText::written("[]");
  JsonText position;  ///< `Game::position_text()` afterwards.
};

[[nodiscard]] inline JsonObject new_effect(std::string_view type) {
  return JsonObject().add("type", type);
}

/// What can befall a game besides its own rolls and moves.
struct Ruling {
  /// To resign is to retire where others can play on. Only games with `has_draws` are given an
  /// `agreement`, and only games with `has_clocks` a `timeout`.
  enum class Kind { resignation, timeout, agreement };

  Kind kind;
  int seat = 0;  ///< Who resigns or ran out of time.
};

struct Result {
  std::vector<int> winners;  ///< Seats; none for a draw.
  std::string reason;
  std::vector<int> places;  ///< Seats, in games that have places.
  Words why;                ///< One sentence that says how it ended.
};

/// What a computer player is given. There is no way from here to a table's dice.
struct Thinking {
  int level = 1;
  std::uint64_t seed = 0;
  std::chrono::milliseconds limit{1000};  ///< A ceiling; a level may need far less.
  std::stop_token stop;
  bool may_claim = false;  ///< Whether it may answer with a claim, which `legal` does not list.
};

/// What a game is opened from, unchecked. Null or empty means the game's default.
struct Setup {
  Json rules;
  Json start;
  std::optional<int> seats;  ///< Must agree with `start` and `sides` if they are given.
  /// Each seat's side, in playing order. Left out, they are in the game's own order from its first.
  std::vector<Json> sides;
  std::optional<int> starter;  ///< The seat to begin, in place of the one in `start`.
  /// Given by a table, for rules that shuffle the opening position when `start` is left out.
  /// `Game::setup` keeps it only if it was used.
  std::optional<std::uint64_t> shuffle;
  /// Of the rules that a stored game was begun under, which it keeps. Left out, it is today's.
  std::optional<int> rules_revision;
};

class Game {
 public:
  virtual ~Game() = default;

  [[nodiscard]] virtual std::unique_ptr<Game> clone() const = 0;

  /// `rules` (every option, never a preset), `start` and `sides` in full: it opens this game again.
  [[nodiscard]] virtual const Setup& setup() const = 0;
  [[nodiscard]] virtual Turn turn() const = 0;
  /// The moves that may be made; none while a roll is awaited.
  [[nodiscard]] virtual std::vector<std::string> legal() const = 0;
  [[nodiscard]] virtual std::optional<Result> result() const = 0;
  /// Whether this seat has played its part, though the others play on.
  [[nodiscard]] virtual bool is_done(int /*seat*/) const { return false; }
  /// How far this seat has come, which ranks the losers where a result has no places.
  [[nodiscard]] virtual int progress(int /*seat*/) const { return 0; }

  /// All that a screen needs to draw the board and that `follow` needs to go on, mid-turn too.
  [[nodiscard]] virtual JsonText position_text() const = 0;
  [[nodiscard]] Json position() const { return position_text().tree(); }
  /// The position as the referee gives it, which must open the same game again as a `start`.
  [[nodiscard]] virtual JsonText position_as_start() const { return position_text(); }
  /// The game's own fields of the referee's reply, as of now. Its size does not grow with play.
  [[nodiscard]] virtual JsonObject view_fields() const = 0;
  [[nodiscard]] Json view() const { return view_fields().tree(); }
  /// The game's own fields of the referee's reply that list what was played.
  [[nodiscard]] virtual Json history() const { return Json::object(); }

  /// Called only while a move is awaited. A refusal changes nothing.
  virtual Checked<Step> move(std::string_view action) = 0;
  /// Called only while a roll is awaited, with `Turn::dice` faces from 1 to 6.
  virtual Step roll(std::span<const int> dice) = 0;
  /// Called only before the end. The caller fills in the step's `kind` and `action`.
  virtual Checked<Step> rule(Ruling ruling) = 0;
  /// Takes a stored step on trust, so that a game still opens after a rule has been corrected.
  /// Throws if the step is damaged.
  virtual void follow(const Step& step) = 0;

  /// The computer's action, called only while a move is awaited.
  [[nodiscard]] virtual std::string choose(const Thinking& thinking) const = 0;
  /// Whether the computer in this seat takes a draw. Repeatable, and a few milliseconds at most.
  [[nodiscard]] virtual bool accepts_draw(int /*seat*/) const { return false; }

 protected:
  Game() = default;
  Game(const Game&) = default;
  Game& operator=(const Game&) = default;
};

/// A question that a game answers away from any table: `POST /api/v1/games/GAME/NAME`. It runs on
/// the thinking pool, and bounds its own time.
using Service = std::function<Checked<Json>(const Json& request, const std::stop_token& stop)>;

/// One of the games in the box.
struct GameKind {
  std::string_view name;
  int rules_revision = 1;  ///< Raised whenever a rule is corrected. The old ones stay.
  int least_seats = 2;
  int most_seats = 2;
  int levels = 1;  ///< The computer's levels run from 1 to this.
  int default_level = 1;
  /// From this level up the computer may think for seconds, and so does it on a thread of its own.
  std::optional<int> slow_from_level;
  /// For rating those who play it. A game of pure luck has none.
  int (*rating_of_level)(int level) = nullptr;
  bool has_draws = false;
  bool has_clocks = false;
  bool swaps_sides = false;  ///< In a rematch.
  Checked<std::unique_ptr<Game>> (*open)(const Setup&) = nullptr;
  /// For the game that `Game::setup` opens.
  Checked<std::unique_ptr<Judge>> (*judge)(const Setup&) = nullptr;
  const Reviewer* reviewer = nullptr;  ///< A kind that has none cannot be reviewed.
  const Notation* notation = nullptr;  ///< If other programs keep this game in files.
  std::map<std::string, Service, std::less<>> services;
  /// Those that may run for seconds. They have their own threads, and their token asks them to
  /// stop if the asker goes.
  std::set<std::string, std::less<>> slow_services;
};

using GameKinds = std::span<const GameKind>;

}  // namespace parlour
