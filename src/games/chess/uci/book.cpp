#include "games/chess/uci/book.hpp"

#include <algorithm>
#include <filesystem>

#include "base/random.hpp"
#include "games/chess/uci/book_keys.hpp"
#include "games/chess/uci/request.hpp"

namespace parlour::chess::uci {
namespace {

constexpr std::uint64_t entry_bytes = 16;
constexpr std::size_t first_castling_key = 768;
constexpr std::size_t first_en_passant_key = 772;

/// Castling is the king taking its rook there too.
std::uint64_t book_code(Move move) {
  const std::size_t promotion = index_of(move.promotion().value_or(Piece::pawn));
  return promotion << 12 | index_of(move.from()) << 6 | index_of(move.to());
}

}  // namespace

std::uint64_t book_key(const Board& board) {
  std::uint64_t key = board.turn == Colour::white ? book_keys.back() : 0;
  for (const Square square : SquaresOf(board.occupied())) {
    const std::size_t kind =
        2 * index_of(board.piece_on(square)) + index_of(opponent(board.colour_on(square)));
    key ^= book_keys[64 * kind + index_of(square)];
  }
  for (const Square rook : SquaresOf(board.castling_rooks)) {
    const Colour side = board.colour_on(rook);
    key ^= book_keys[first_castling_key + 2 * index_of(side) + (rook < board.king(side) ? 1 : 0)];
  }
  if (board.passed != 0) key ^= book_keys[first_en_passant_key + file_of(first(board.passed))];
  return key;
}

std::string Book::open(const std::string& name) {
  *this = {};
  if (name.empty()) return {};
  const std::string subject = "BookFile " + in_quotes(name);
  std::filesystem::path path;
  try {
    path = std::u8string(name.begin(), name.end());
  } catch (const std::filesystem::filesystem_error&) {
    return subject + " is not in UTF-8.";  // Only on Windows, whose names are not bytes.
  }
  std::error_code failure;
  const std::uint64_t bytes = std::filesystem::file_size(path, failure);
  if (failure) return subject + " cannot be read: " + failure.message() + ".";
  file_.open(path, std::ios::binary);
  if (!file_) return subject + " cannot be opened.";
  if (bytes == 0) return subject + " is empty.";

  // The format has no signature, but its entries are all of one size, and in order.
  const std::uint64_t entries = bytes / entry_bytes;
  std::vector<std::uint64_t> keys;
  for (std::uint64_t index = 0; index < entries; index += entries / 64 + 1) {
    keys.push_back(entry(index).key);
  }
  if (bytes % entry_bytes != 0 || !std::ranges::is_sorted(keys)) {
    return subject + " is not a Polyglot book, or is cut short.";
  }
  entries_ = entries;
  return {};
}

std::optional<Move> Book::choose(std::uint64_t key, std::span<const Move> choices,
                                 std::uint64_t seed) {
  std::uint64_t index = 0;
  for (std::uint64_t end = entries_; index < end;) {
    const std::uint64_t middle = index + (end - index) / 2;
    if (entry(middle).key < key) {
      index = middle + 1;
    } else {
      end = middle;
    }
  }
  Random random(seed ^ key);
  std::optional<Move> chosen;
  for (std::uint64_t weights = 0; index < entries_; ++index) {
    const Entry found = entry(index);
    if (found.key != key) break;
    const auto move = std::ranges::find(choices, found.move, book_code);
    if (move == choices.end() || found.weight == 0) continue;
    weights += found.weight;
    if (random.next() % weights < found.weight) chosen = *move;
  }
  return chosen;
}

Book::Entry Book::entry(std::uint64_t index) {
  std::array<char, entry_bytes> bytes{};
  file_.clear();
  file_.seekg(static_cast<std::streamoff>(index * entry_bytes)).read(bytes.data(), bytes.size());
  const auto number = [&](std::size_t start, std::size_t size) {
    std::uint64_t value = 0;
    for (const char byte : std::span(bytes).subspan(start, size)) {
      value = value << 8 | static_cast<std::uint8_t>(byte);
    }
    return value;
  };
  return {number(0, 8), number(8, 2), number(10, 2)};
}

}  // namespace parlour::chess::uci
