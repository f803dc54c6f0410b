// Chess games to and from PGN.
#pragma once

#include <iosfwd>
#include <map>
#include <memory>

#include "parlour/chess.hpp"

namespace parlour::chess::inline v1 {

using Tags = std::map<std::string, std::string, std::less<>>;

struct PgnGame {
  Tags tags;  ///< In UTF-8, however the file was saved.
  Game game;  ///< The main line. Variations are checked, and left out with the comments.
  std::string result = "*";     ///< `1-0`, `0-1`, `1/2-1/2` or `*`.
  std::optional<Error> error;   ///< Why the game cannot be read. Only its tags then mean anything.
  std::vector<Error> warnings;  ///< Bad variations and comments, which do not cost the game.
};

/// Reads games one at a time, in memory that does not grow with the stream's length.
class PgnReader {
 public:
  /// The stream must outlast the reader. Open a file in binary mode.
  explicit PgnReader(std::istream& stream);
  PgnReader(PgnReader&&) noexcept;
  PgnReader& operator=(PgnReader&&) noexcept;
  ~PgnReader();

  /// Nothing at the end. A bad game comes with its `error`, and the later ones are still read.
  /// Throws `Error` if the stream fails, or holds an archive or a document rather than text.
  [[nodiscard]] std::optional<PgnGame> next();

 private:
  struct State;
  std::unique_ptr<State> state_;
};

/// In the standard's export format. The result is a checkmate's, or else the `Result` tag's, or
/// else the board's. What PGN cannot hold is taken out of a tag.
[[nodiscard]] std::string write_pgn(const Game& game, const Tags& tags = {});

}  // namespace parlour::chess::inline v1
