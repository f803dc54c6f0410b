#include "coach/puzzles.hpp"

#include <algorithm>
#include <sstream>

#include "base/strings.hpp"
#include "games/chess/coach/coach.hpp"
#include "games/chess/notation/fen.hpp"
#include "games/chess/notation/read_move.hpp"

namespace parlour::chess::claims {
namespace {

void tally_puzzle(const std::string& row, Agreements& agreements) {
  enum Column : std::uint8_t { fen = 1, moves = 2, themes = 7 };
  std::vector<std::string> cells;
  std::istringstream stream(row);
  for (std::string cell; std::getline(stream, cell, ',');) cells.push_back(cell);
  const auto line = split_on_spaces(cells.at(moves));
  const auto labels = split_on_spaces(cells.at(themes));

  // The first move is the opponent's. The coach is not told of it, as with a bare FEN.
  Position position = std::get<Position>(read_fen(cells.at(fen)));
  position.play_unchecked(read_move(position, line.at(0)).move);
  const auto motifs = explain(Situation{position}, read_move(position, line.at(1)).move).motifs;
  for (Agreement& each : agreements) {
    const bool ours =
        std::ranges::any_of(motifs, [&](Motif motif) { return name_of(motif) == each.theme; });
    const bool theirs = std::ranges::find(labels, each.theme) != labels.end();
    each.ours += ours ? 1 : 0;
    each.theirs += theirs ? 1 : 0;
    each.both += ours && theirs ? 1 : 0;
  }
}

}  // namespace

Agreements agreement_on(const std::string& csv, int first, int step) {
  Agreements agreements{
      {{"fork"}, {"pin"}, {"skewer"}, {"discoveredAttack"}, {"hangingPiece"}, {"backRankMate"}}};
  std::istringstream rows(csv);
  std::string row;
  std::getline(rows, row);
  for (int number = 0; std::getline(rows, row); ++number) {
    if (number % step == first) tally_puzzle(row, agreements);
  }
  return agreements;
}

double mean_f1(const Agreements& agreements) {
  double sum = 0;
  for (const Agreement& each : agreements) sum += each.f1();
  return sum / static_cast<double>(agreements.size());
}

}  // namespace parlour::chess::claims
