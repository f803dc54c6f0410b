#include "net/steps/games.hpp"

#include <istream>
#include <ostream>
#include <stdexcept>

namespace parlour::chess {
namespace {

constexpr std::array<char, 2> game_mark{'G', '1'};  // The digit is the format's version.

struct GameHead {
  std::array<char, 2> mark;
  std::int16_t start;
  std::int16_t white_half_points;
  std::uint16_t moves;
};

}  // namespace

void write_training_game(std::ostream& file, const TrainingGame& game) {
  const GameHead head{game_mark, game.start, game.white_half_points,
                      static_cast<std::uint16_t>(game.moves.size())};
  file.write(reinterpret_cast<const char*>(&head), sizeof head);
  file.write(reinterpret_cast<const char*>(game.moves.data()), head.moves * sizeof(ScoredMove));
}

bool read_training_game(std::istream& file, TrainingGame& game) {
  GameHead head{};
  if (!file.read(reinterpret_cast<char*>(&head), sizeof head)) return false;
  if (head.mark != game_mark || head.start < 0 || head.start >= chess960_starts) {
    throw std::runtime_error("it is not a file of training games");
  }
  game.start = head.start;
  game.white_half_points = head.white_half_points;
  game.moves.resize(head.moves);
  return !!file.read(reinterpret_cast<char*>(game.moves.data()), head.moves * sizeof(ScoredMove));
}

}  // namespace parlour::chess
