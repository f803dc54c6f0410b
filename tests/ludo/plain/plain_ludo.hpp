// Ludo written straight from the rules, piece by piece and square by square. It shares only the
// list of options with the real rules, which must agree with it and are timed against it.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "games/ludo/rules/rules.hpp"

namespace parlour::ludo::plain {

struct Move {
  int from;
  int roll;
  bool pair;

  friend auto operator<=>(const Move&, const Move&) = default;
};

/// Colours are 0 to 5, clockwise from red.
using Pieces = std::array<std::array<int, 4>, 6>;

class Game {
 public:
  Game(const Rules& rules, std::vector<int> colours, const Pieces& pieces, int starter,
       std::vector<int> captured = {});

  void roll(int first, int second);
  void play(const Move& move);

  [[nodiscard]] const Pieces& pieces() const { return pieces_; }
  [[nodiscard]] int turn() const { return turn_; }
  [[nodiscard]] const std::vector<Move>& moves() const { return moves_; }
  [[nodiscard]] const std::vector<int>& winners() const { return winners_; }
  [[nodiscard]] const std::vector<int>& places() const { return places_; }
  [[nodiscard]] bool is_kept_out(int colour) const;

 private:
  [[nodiscard]] bool on_track(int progress) const;
  [[nodiscard]] int square_of(int colour, int progress) const;
  [[nodiscard]] int partner_of(int colour) const;
  [[nodiscard]] bool waits_on(int colour, int square) const;
  [[nodiscard]] int walked(int from, int steps) const;
  [[nodiscard]] bool opposes(int colour) const;
  [[nodiscard]] bool is_done(int colour) const;
  [[nodiscard]] int own_pieces_on(int progress) const;
  [[nodiscard]] int pieces_on_square(int colour, int square) const;
  [[nodiscard]] bool opposing_block_on(int progress) const;
  [[nodiscard]] bool is_protected(int colour, int square) const;
  [[nodiscard]] bool can_advance(int from, int steps) const;

  void list_moves();
  void list_move(const Move& move);
  bool land(int progress, bool entering);
  int come_to_rest(int progress, bool entering);
  void become_done();
  void play_on_or_end_roll();
  void begin_turn(int colour);
  void pass_turn();

  Rules rules_;
  int ring_;
  int last_;  ///< The last track square.
  int home_;
  std::vector<int> colours_;
  Pieces pieces_;
  std::vector<int> captured_;
  int turn_ = 0;
  int mover_ = 0;  ///< The colour whose pieces the turn is played with.
  std::vector<int> dice_;
  std::vector<Move> moves_;
  int sixes_ = 0;
  int tries_ = 0;
  bool rolls_again_ = false;
  std::vector<int> winners_;
  std::vector<int> places_;
};

/// Plays four-player games with random moves, and returns the number of rolls in all.
std::uint64_t play_random_games(const Rules& rules, std::uint64_t seed, int games);

}  // namespace parlour::ludo::plain
