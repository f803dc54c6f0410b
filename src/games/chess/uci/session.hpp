// The engine behind the Universal Chess Interface.
#pragma once

#include <functional>
#include <iosfwd>

#include "games/chess/notation/fen.hpp"

namespace parlour::chess::uci {

/// The words for what is wrong, which the rules do not have.
struct Explanations {
  std::function<std::string(const FenFault&)> fen;
  std::function<std::string(const Position&, std::string_view)> move;
};

/// The longest game that the laws allow takes a tenth of this.
constexpr std::size_t longest_line = 1 << 20;

/// Returns after `quit`, or when the input has ended and its searches have too.
void converse(std::istream& in, std::ostream& out, const Explanations& explanations);

}  // namespace parlour::chess::uci
