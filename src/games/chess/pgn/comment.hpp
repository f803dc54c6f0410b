// Comments, and the `[%name value]` commands that programs put in them.
#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace parlour::chess::pgn {

constexpr int largest_evaluation = 999'999;  ///< In whole pawns, or in moves.

/// For White.
struct Evaluation {
  enum class Unit { centipawns, moves_to_mate };

  Unit unit = Unit::centipawns;
  int amount = 0;
  std::optional<int> depth;

  friend bool operator==(const Evaluation&, const Evaluation&) = default;
};

struct Comment {
  std::string text;
  std::optional<std::chrono::milliseconds> clock;
  std::optional<Evaluation> evaluation;
  std::vector<std::string> marks;  ///< Squares such as `Rd5`, and arrows such as `Ge2e4`.
  std::string commands;            ///< Those that are not understood, as they were written.

  friend bool operator==(const Comment&, const Comment&) = default;
};

[[nodiscard]] Comment read_comment(std::string_view written);
[[nodiscard]] std::string write_comment(const Comment& comment);

[[nodiscard]] bool is_mark(std::string_view text);

/// UTF-8 with a space for each character that could end a line or steer a terminal.
[[nodiscard]] std::string without_controls(std::string_view text);

/// Adds to a comment, keeping it fit to stand between braces: one space between words, no control
/// characters, and round brackets for curly ones.
void add_to_comment(std::string& comment, std::string_view more);

}  // namespace parlour::chess::pgn
