// What a line of UCI asks for. Reading one depends on nothing but the line.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "base/time.hpp"

namespace parlour::chess::uci {

enum class Signal : std::uint8_t { none, uci, is_ready, new_game, stop, ponder_hit, bench, quit };

struct SetOption {
  std::string name;  ///< With one space between words.
  std::string value;
};

struct SetPosition {
  std::optional<std::string> fen;  ///< Nothing for the opening position.
  std::vector<std::string> moves;
};

/// About four months, which leaves room for arithmetic in nanoseconds.
constexpr Millis longest_time{10'000'000'000};

/// Each number has been brought within the range that a search can use.
struct Go {
  std::array<std::optional<Millis>, 2> time;  ///< By colour. It may be negative.
  std::array<std::optional<Millis>, 2> increment;
  std::optional<int> moves_to_go;
  std::optional<Millis> move_time;
  std::optional<int> depth;
  std::optional<int> mate;
  std::optional<std::uint64_t> nodes;
  std::vector<std::string> search_moves;
  bool infinite = false;
  bool ponder = false;
};

struct Request {
  std::variant<Signal, SetOption, SetPosition, Go> command = Signal::none;
  /// The first thing wrong with the line, fit to print. What could be understood still stands.
  std::string fault;
};

[[nodiscard]] Request read_request(std::string_view line);

/// A number that is too large to hold becomes the nearest that is not, and a fraction is dropped.
[[nodiscard]] std::optional<std::int64_t> read_number(std::string_view word);

/// Someone's text, fit to be part of a fault.
[[nodiscard]] std::string in_quotes(std::string_view text);

}  // namespace parlour::chess::uci
