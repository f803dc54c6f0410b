// What a table is opened with.
#pragma once

#include <stdexcept>

#include "games/common/fields.hpp"
#include "games/common/game.hpp"
#include "table/clocks.hpp"
#include "table/names.hpp"

namespace parlour {

constexpr int default_name_length = 40;
/// As long as any server lets a name be.
constexpr int longest_imported_name = 1000;
constexpr int slowest_pace_ms = 10'000;

struct Seat {
  SeatKind kind = SeatKind::open;
  std::string name;
  /// The level of the computer that plays here: for good, or standing in for a person.
  std::optional<int> level;
  int wins = 0;  ///< Before this game.
  std::string face;
};

struct Terms {
  const GameKind* kind = nullptr;
  Setup setup;  ///< In full, as the game gave it back.
  std::vector<Seat> seats;
  int draws = 0;  ///< Before this game.
  bool roll_for_starter = false;
  bool real_dice = false;
  bool shuffled = false;  ///< The opening position was drawn, so a rematch draws another.
  std::vector<TimeControl> controls;  ///< Empty without clocks.
  std::optional<Millis> turn_limit;
  Millis pace{};
  std::optional<std::string> previous;
  /// For a game that was read from a file in its own notation: the text. It is never empty then.
  std::string source;

  [[nodiscard]] bool has_coach() const { return kind->services.contains("explain"); }
};

struct Opening {
  Terms terms;
  std::map<int, std::string> seed_hashes;
  std::optional<std::string> id;  ///< For a game that already has one.
  bool coach = false;             ///< The people who open the table have agreed to the coach.
};

/// Reads a request for a table. `shuffle` serves rules that shuffle the opening position.
[[nodiscard]] Checked<Opening> read_opening(GameKinds kinds, const Json& request,
                                            std::uint64_t shuffle,
                                            int name_length = default_name_length);

[[nodiscard]] Checked<std::string> read_name(std::string_view name, int name_length);
/// A face is the short id of a picture, which only the client knows.
[[nodiscard]] Checked<std::string> read_face(std::string face);

[[nodiscard]] JsonObject json_of(const TimeControl& control);

/// For what a table has already checked, or once wrote. A refusal is damage, and throws.
template <typename T>
T trust(Checked<T> checked) {
  if (!checked) throw std::runtime_error(say(checked.error().reason));
  return std::move(*checked);
}

template <typename T>
[[nodiscard]] Json or_null(const std::optional<T>& value) {
  return value ? Json(*value) : Json();
}

}  // namespace parlour
