#include "games/ludo/rules/notation.hpp"

#include "base/strings.hpp"

namespace parlour::ludo {

std::string write_move(Move move) {
  return (move.enters() ? "base" : std::to_string(move.from)) + "+" + std::to_string(move.roll) +
         (move.pair ? " pair" : "");
}

std::optional<Move> read_move(std::string_view text) {
  constexpr std::string_view pair_mark = "pair";
  constexpr int most_roll = 99;
  const std::string lowered = lower_case(text);
  std::string_view rest = trimmed(lowered);
  const bool pair = rest.ends_with(pair_mark);
  if (pair) rest.remove_suffix(pair_mark.size());
  const auto plus = rest.find('+');
  if (plus == std::string_view::npos) return std::nullopt;

  const std::string_view place = trimmed(rest.substr(0, plus));
  const auto from = place == "base" ? in_base : parse_int(place);
  const auto roll = parse_int(trimmed(rest.substr(plus + 1)));
  if (!from || *from < behind_start || *from > furthest_place || !roll || *roll < 0 ||
      *roll > most_roll) {
    return std::nullopt;
  }
  return Move{*from, static_cast<std::int16_t>(*roll), pair};
}

}  // namespace parlour::ludo
