// lichess's list of openings, which ours is checked against.
#pragma once

#include <filesystem>
#include <fstream>
#include <map>

#include "base/split.hpp"
#include "games/chess/openings/openings.hpp"
#include "games/chess/pgn/reader.hpp"

namespace parlour::chess {

class PublicOpenings {
 public:
  /// The folder has `names_a.tsv` to `names_e.tsv`.
  explicit PublicOpenings(const std::filesystem::path& folder) {
    for (const char volume : std::string("abcde")) {
      std::ifstream file(folder / (std::string("names_") + volume + ".tsv"));
      if (!file) throw std::runtime_error("There is no list of openings in " + folder.string());
      for (std::string row; std::getline(file, row);) {
        const auto fields = split_at('\t', row);
        if (fields.at(0) == "eco") continue;
        const Position position = pgn::read_games(fields.at(2)).at(0).game.last_position();
        named_[position.hash()] = {position, {std::string(fields[0]), in_british(fields[1])}};
      }
    }
  }

  [[nodiscard]] const auto& named() const { return named_; }

  /// By the last named position. It has no name if there is none.
  [[nodiscard]] Opening of(Position position, std::span<const Move> moves) const {
    Opening last;
    for (const Move move : moves) {
      position.play_unchecked(move);
      if (named_.contains(position.hash())) last = named_.at(position.hash()).second;
    }
    return last;
  }

 private:
  static std::string in_british(std::string_view american) {
    std::string name(american);
    for (const auto& [from, to] :
         {std::pair("Defense", "Defence"), std::pair("Center", "Centre")}) {
      if (const auto at = name.find(from); at != std::string::npos)
        name.replace(at, std::string_view(from).size(), to);
    }
    return name;
  }

  std::map<Hash, std::pair<Position, Opening>> named_;
};

}  // namespace parlour::chess
