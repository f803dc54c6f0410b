#pragma once

#include <gmock/gmock.h>

#include "games/chess/notation/write_move.hpp"
#include "games/chess/pgn/reader.hpp"
#include "games/chess/pgn/writer.hpp"

namespace parlour::chess::pgn {

/// A game's export without its tags, on one line.
inline std::string movetext_of(const Game& game) {
  const std::string written = write_game(game);
  std::string text = written.substr(written.find("\n\n") + 2);
  text.resize(text.size() - 2);
  std::ranges::replace(text, '\n', ' ');
  return text;
}

/// Each game's movetext, or `bad`.
inline std::vector<std::string> movetexts_in(std::string_view text) {
  std::vector<std::string> games;
  for (const Entry& entry : read_games(text))
    games.push_back(entry.fault ? "bad" : movetext_of(entry.game));
  return games;
}

inline std::string repeated(std::string_view text, std::size_t times) {
  std::string all;
  for (std::size_t time = 0; time < times; ++time) all += text;
  return all;
}

inline std::string as_utf16(std::u16string_view text, bool big_endian) {
  std::string bytes;
  for (const char16_t unit : text) {
    bytes += static_cast<char>(big_endian ? unit >> 8 : unit & 0xff);
    bytes += static_cast<char>(big_endian ? unit & 0xff : unit >> 8);
  }
  return bytes;
}

}  // namespace parlour::chess::pgn
