// A table as its events leave it. Nothing here judges: an event is taken as it was stored.
#pragma once

#include <set>

#include "games/common/actions.hpp"
#include "table/dice/fair_dice.hpp"
#include "table/log.hpp"
#include "table/starter.hpp"

namespace parlour {

/// The longest that a table waits for a child to count. After this long, too, any player may hand
/// the seat that keeps everyone waiting to the computer.
constexpr Millis patience = std::chrono::minutes(2);

/// A step that still stands. Its effects and position stay in the log until a takeback needs them.
struct StandingStep {
  int event;
  int seat;
  By by;
  Step::Kind kind;
  std::string action;
  bool real_dice;
  std::vector<Millis> left_before;   ///< On the clocks when its turn began.
  std::optional<Millis> left_after;  ///< On the mover's clock.

  [[nodiscard]] bool is_resignation() const { return action.starts_with("resign "); }
  [[nodiscard]] auto listed() const { return listed_as_played(kind, action); }
};

struct OpenOffer {
  Offered what;
  int seat;
  Moment made;
  int event;
  std::set<int> waiting;
};

struct TableState {
  /// Throws unless it is the `opened` event.
  explicit TableState(LogEntry first);

  /// Takes the next event of a stored log. Throws if it is damaged.
  void follow(LogEntry entry);
  /// The same, except that `game` has itself just made the step of a `played` event.
  void append(LogEntry entry);

  [[nodiscard]] int version() const { return static_cast<int>(log.size()); }
  [[nodiscard]] int seat_count() const { return static_cast<int>(terms.seats.size()); }
  /// Who must act and how, in any phase.
  [[nodiscard]] Turn turn() const;
  [[nodiscard]] bool has_retired(int seat) const { return retired.contains(seat); }
  [[nodiscard]] bool is_decided() const { return result && result->is_decided(); }
  /// How many asides a seat has made, or with none the host.
  [[nodiscard]] int asides_of(std::optional<int> seat) const {
    return asides[seat.value_or(seat_count())];
  }
  /// Whether a clock or the turn timer is counting.
  [[nodiscard]] bool is_timing() const;
  /// The limit on its length that the game has come to, if any.
  [[nodiscard]] std::optional<std::size_t> limit_reached() const;
  /// The game as it was with only the first `count` of its steps.
  [[nodiscard]] std::unique_ptr<Game> game_after(std::size_t count) const;

  std::string id;
  std::string code;
  Terms terms;
  JsonText rules;  ///< Those of `terms`, written out once.
  Moment opened_at;
  bool imported = false;  ///< A copy of a game played elsewhere, at which nothing more happens.
  Phase phase = Phase::seating;
  std::unique_ptr<Game> game;
  std::vector<std::unique_ptr<Game>> earlier_games;  ///< Copies that `game_after` starts from.
  std::vector<StarterRoll> starter_rolls;
  std::vector<StandingStep> steps;
  bool was_played = false;  ///< Whether anyone has rolled or moved, even if that was taken back.
  std::set<int> retired;
  int takebacks = 0;
  std::vector<int> hints;  ///< For a move, by seat.
  std::optional<TableResult> result;
  Moment ended_at;
  std::optional<std::string> next;
  std::optional<int> next_level;  ///< For the computers, as the latest offer of a rematch asked.

  std::optional<Clocks> clocks;
  std::vector<Millis> left_at_turn;  ///< On the clocks when this turn began.
  bool paused = false;
  bool coached = false;                   ///< Everyone has agreed to the coach.
  std::optional<OpenOffer> offer;         ///< The one to be answered now.
  std::vector<OpenOffer> earlier_offers;  ///< Each comes back when the one after it is settled.
  std::optional<int> counting;            ///< The seat whose roll is being counted out.
  std::set<std::pair<int, Greeting>> greetings;
  DiceLedger dice;
  Moment chain_since;
  std::optional<Moment> roll_asked;  ///< Since then a roll has waited for seeds. It is not logged.
  int turn_of = 0;                   ///< The seat whose turn began at `turn_since`.
  Moment turn_since;                 ///< Lies ahead while a roll is being counted out.

  std::vector<std::string> log;  ///< Each event as it is stored and sent.
  int play_version = 1;          ///< An action that was sent before this event is stale.
  int last_table_change = 1;     ///< The latest event that was not `played`.
  std::vector<int> asides;       ///< Offers, hints and the like, by each seat and then by the host.
  std::string hash;
  Moment latest;  ///< Of the latest event but a restore, which leaves lists in their order.
};

}  // namespace parlour
