// Runs the net along a line of play. A move changes only a few inputs, so each position's hidden
// values are made from those before it, and only if it is ever evaluated.
#pragma once

#include <vector>

#include "games/chess/engine/net.hpp"
#include "games/chess/engine/net_paths.hpp"
#include "games/chess/engine/score.hpp"

namespace parlour::chess {

class NetEvaluator {
 public:
  NetEvaluator(const Net& net, const NetPath& path);

  /// The board becomes ply 0.
  void begin(const Board& board);

  /// Notes the move, or the pass, that leads from `board` to `ply`.
  void follow(int ply, const Board& board, Move move);

  /// Does early what `evaluate` would begin with.
  void catch_up(int ply, const Board& board);

  /// `board` is where the moves noted up to `ply` have led.
  [[nodiscard]] Score evaluate(int ply, const Board& board);

 private:
  struct Placed {
    Colour colour;
    Piece piece;
    Square square;
  };

  struct Layer {
    alignas(64) std::array<std::int16_t, 2 * Net::greatest_width> values;
    std::array<NetView, 2> views;
    std::array<bool, 2> is_made;
    FixedList<Placed, 2> added;
    FixedList<Placed, 2> removed;
  };

  [[nodiscard]] std::int16_t* values_of(Layer& layer, Colour side) const {
    return layer.values.data() + index_of(side) * net_.width;
  }
  [[nodiscard]] NetRow row_of(NetView view, Placed placed) const {
    return net_.input_weights.data() +
           view.input(placed.colour, placed.piece, placed.square) * net_.width;
  }
  void make(int ply, const Board& board, Colour side);
  void make_afresh(Layer& layer, const Board& board, Colour side);
  void make_from(Layer& earlier, Layer& layer, Colour side);

  const Net& net_;
  NetPath path_;
  std::vector<Layer> layers_;
};

}  // namespace parlour::chess
