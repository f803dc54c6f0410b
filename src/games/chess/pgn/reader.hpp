// Games from a stream of PGN, in memory that does not grow with its length.
#pragma once

#include "games/chess/pgn/passage.hpp"

namespace parlour::chess::pgn {

/// All that a new reader needs to take up a text where another left off.
struct Place {
  enum class Within : std::uint8_t { nothing, line_of_text, overlong_game };

  std::uint64_t offset = 0;
  std::uint64_t line = 1;
  std::uint64_t games_before = 0;
  Within within = Within::nothing;

  friend bool operator==(const Place&, const Place&) = default;
};

struct Entry {
  Place place;
  std::size_t size = 0;
  Game game;  ///< Only its tags mean anything if there is a fault.
  std::optional<GameFault> fault;
  /// Faults that cost only a variation, which is kept as a comment, or a comment's bounds.
  std::vector<GameFault> warnings;

  [[nodiscard]] std::uint64_t number() const { return place.games_before + 1; }
};

/// The games are the same wherever the text is cut into pieces.
///
///     for (each piece) { reader.feed(piece); while (const Entry* entry = reader.next()) …; }
///     reader.finish(); while (const Entry* entry = reader.next()) …;
class Reader {
 public:
  explicit Reader(Detail detail = Detail::everything, Place place = {},
                  std::size_t game_limit = most_game_bytes)
      : passages_(detail), place_(place), window_size_(game_limit + lookahead) {}

  /// UTF-8.
  void feed(std::string_view text);
  void finish() { finished_ = true; }

  /// Null if more text is needed, or if all is read. The entry lasts until the next call.
  [[nodiscard]] const Entry* next();

  /// Just after all that has been read.
  [[nodiscard]] const Place& place() const { return place_; }

 private:
  void close_entry(std::string_view window, std::size_t size, bool cut_short);
  void advance(std::string_view window, std::size_t size);

  PassageReader passages_;
  Place place_;
  std::size_t window_size_;
  std::string text_;
  std::size_t used_ = 0;
  std::size_t wanted_ = 0;  ///< Doubling this keeps a long game from being read over and over.
  bool finished_ = false;
  MovetextReport report_;
  Entry entry_;
};

/// The name of the archive or document format that a file starts like, if it is not plain text.
[[nodiscard]] std::optional<std::string_view> packed_format(std::string_view start_of_file);

/// Every game in a text that is all at hand.
[[nodiscard]] std::vector<Entry> read_games(std::string_view text);

}  // namespace parlour::chess::pgn
