#include "games/chess/engine/evaluator.hpp"

namespace parlour::chess {

NetEvaluator::NetEvaluator(const Net& net, const NetPath& path)
    : net_(net), path_(path), layers_(most_plies + 1) {}

void NetEvaluator::begin(const Board& board) {
  for (const Colour side : colours) {
    layers_[0].views[index_of(side)] = {side, board.king(side)};
    make_afresh(layers_[0], board, side);
  }
}

void NetEvaluator::follow(int ply, const Board& board, Move move) {
  Layer& layer = layers_[ply];
  layer.views = layers_[ply - 1].views;
  layer.is_made = {false, false};
  layer.added.clear();
  layer.removed.clear();
  if (move.is_null()) return;

  const Colour us = board.turn;
  Square to = move.to();
  layer.removed.push_back({us, move.piece(), move.from()});
  if (move.is_castling()) {
    const Castling castling = Castling::of(move);
    layer.removed.push_back({us, Piece::rook, castling.rook});
    layer.added.push_back({us, Piece::rook, castling.rook_to()});
    to = castling.king_to();
  } else if (const Square victim = move.victim_square(); holds(board.occupied(), victim)) {
    layer.removed.push_back({opponent(us), board.piece_on(victim), victim});
  }
  layer.added.push_back({us, move.promotion().value_or(move.piece()), to});
  if (move.piece() == Piece::king) layer.views[index_of(us)] = {us, to};
}

void NetEvaluator::catch_up(int ply, const Board& board) {
  for (const Colour side : colours) make(ply, board, side);
}

Score NetEvaluator::evaluate(int ply, const Board& board) {
  catch_up(ply, board);
  Layer& layer = layers_[ply];
  const std::int64_t output = path_.output(net_, board, values_of(layer, board.turn),
                                           values_of(layer, opponent(board.turn)));
  return static_cast<Score>(output * Net::score_scale / (Net::hidden_one * Net::output_one));
}

void NetEvaluator::make(int ply, const Board& board, Colour side) {
  const std::size_t own = index_of(side);
  int made = ply;
  for (; !layers_[made].is_made[own]; --made) {
    // A king that crosses the middle mirrors every input.
    if (layers_[made].views[own] != layers_[made - 1].views[own]) {
      return make_afresh(layers_[ply], board, side);
    }
  }
  for (; made < ply; ++made) make_from(layers_[made], layers_[made + 1], side);
}

void NetEvaluator::make_afresh(Layer& layer, const Board& board, Colour side) {
  FixedList<NetRow, 64> rows;
  for (const Piece piece : every_piece) {
    for (const Square square : SquaresOf(board.pieces(piece))) {
      rows.push_back(row_of(layer.views[index_of(side)], {board.colour_on(square), piece, square}));
    }
  }
  path_.combine(values_of(layer, side), net_.hidden_biases.data(), rows, {}, net_.width);
  layer.is_made[index_of(side)] = true;
}

void NetEvaluator::make_from(Layer& earlier, Layer& layer, Colour side) {
  const NetView view = layer.views[index_of(side)];
  FixedList<NetRow, 2> added;
  FixedList<NetRow, 2> removed;
  for (const Placed placed : layer.added) added.push_back(row_of(view, placed));
  for (const Placed placed : layer.removed) removed.push_back(row_of(view, placed));
  path_.combine(values_of(layer, side), values_of(earlier, side), added, removed, net_.width);
  layer.is_made[index_of(side)] = true;
}

}  // namespace parlour::chess
