// What can be asked of a table.
#pragma once

#include <variant>

#include "base/time.hpp"
#include "games/common/fields.hpp"
#include "table/names.hpp"

namespace parlour {

/// Who asks. One device may speak for a seat and as the host at once.
struct Actor {
  std::optional<int> seat;
  bool host = false;
  By by = By::player;
};

namespace ask {

struct Move {
  std::string action;
};
struct Roll {
  bool counting = false;  ///< A child will count it out, so the next turn waits.
};
struct EnterRoll {
  std::string action;
  bool counting = false;
};
struct CorrectRoll {
  std::string action;  ///< The right roll, as `roll 3`.
  bool counting = false;
};
struct Resign {};
struct Offer {
  Offered what;
  std::optional<int> level;  ///< For the computers in a rematch.
};
struct Answer {
  bool accepts;
};
struct Resume {};
/// It takes everyone to call the coach in, and only one to send it away.
struct DismissCoach {};
struct Greet {
  Greeting greeting;
};
/// Lets the others know that a seat has asked for help.
struct TakeHint {
  Hinted what;
};
struct HandOver {
  std::optional<int> target;
  std::optional<int> level;
};
struct Reclaim {};
/// Before the game begins: opens a seat again.
struct FreeSeat {
  std::optional<int> target;
};
/// Ends the wait that a roll with `counting` began.
struct Counted {};
struct End {};
struct SetPace {
  Millis pace;
};
struct CommitSeed {
  std::string hash;
};
struct RevealSeed {
  std::string seed;
  std::optional<std::string> next_hash;
};
/// Passed on to the others, and never logged.
struct React {
  std::string reaction;
};

}  // namespace ask

using Ask = std::variant<ask::Move, ask::Roll, ask::EnterRoll, ask::CorrectRoll, ask::Resign,
                         ask::Offer, ask::Answer, ask::Resume, ask::DismissCoach, ask::Greet,
                         ask::TakeHint, ask::HandOver, ask::Reclaim, ask::FreeSeat, ask::Counted,
                         ask::End, ask::SetPace, ask::CommitSeed, ask::RevealSeed, ask::React>;

struct TableCommand {
  Ask ask;
  std::optional<int> version;  ///< Of the state that the asker saw.
  std::optional<std::string> request_id;
  std::optional<int> seat;  ///< Which seat asks, where a device has several.
};

struct PlainAsk {
  std::string_view name;
  Ask ask;
};

/// The table's own actions that need no further field.
[[nodiscard]] std::span<const PlainAsk> plain_asks();

[[nodiscard]] Checked<TableCommand> read_command(const Json& request);

/// A field of 64 hex digits, if it is there.
[[nodiscard]] Checked<std::optional<std::string>> read_digest(Fields& fields,
                                                              std::string_view name);

}  // namespace parlour
