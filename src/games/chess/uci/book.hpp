// Opening books in the Polyglot format. They are searched on disk, since some are very large.
#pragma once

#include <fstream>
#include <span>
#include <string>

#include "games/chess/rules/position.hpp"

namespace parlour::chess::uci {

/// The format counts a double step beside a pawn even if that pawn may not take it, as `Board` does
/// and `Position` does not.
[[nodiscard]] std::uint64_t book_key(const Board& board);

class Book {
 public:
  /// What is wrong with the file, or nothing. After a fault, or with no name, the book is empty.
  [[nodiscard]] std::string open(const std::string& name);

  /// One of `choices`, as likely as its weight says. `key` is their position's.
  [[nodiscard]] std::optional<Move> choose(std::uint64_t key, std::span<const Move> choices,
                                           std::uint64_t seed);

 private:
  struct Entry {
    std::uint64_t key;
    std::uint64_t move;
    std::uint64_t weight;
  };

  [[nodiscard]] Entry entry(std::uint64_t index);

  std::ifstream file_;
  std::uint64_t entries_ = 0;
};

}  // namespace parlour::chess::uci
