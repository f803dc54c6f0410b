// The evaluation's net: each side's view of the pieces feeds one hidden layer, whose values are
// clipped and squared. They are summed with weights that depend on how many pieces are left, both
// directly and through a few inner values, which are clipped and squared in turn.
#pragma once

#include <algorithm>
#include <memory>
#include <string>
#include <string_view>
#include <variant>

#include "games/chess/engine/relations.hpp"

namespace parlour::chess {

struct Net {
  static constexpr std::size_t inputs = 2 * 6 * 64;
  static constexpr std::size_t width_step = 64;
  static constexpr std::size_t greatest_width = 512;
  /// The relations feed only this many hidden values, the first of the mover's view.
  static constexpr std::size_t relation_width = 128;
  static constexpr std::size_t inner_width = 8;
  static constexpr std::size_t phases = 8;
  static constexpr int hidden_one = 255;  ///< What 1.0 is stored as, in the hidden layer.
  static constexpr int inner_one =
      1'024;  ///< Of an inner value, and of the weights to and from it.
  static constexpr int greatest_inner = 2;
  static constexpr int output_one = 64;
  /// A hidden value times an output weight must fit 16 bits.
  static constexpr int greatest_output_weight = 127;
  /// The score for an output of 1.
  static constexpr int score_scale = 400;
  /// About what a pawn adds to the score in a level position.
  static constexpr int pawn = 170;

  /// Rows of `width` weights, packed from the start of each array.
  alignas(64) std::array<std::int16_t, inputs * greatest_width> input_weights{};
  alignas(64) std::array<std::int16_t, Relations::kinds * relation_width> relation_weights{};
  alignas(64) std::array<std::int16_t, greatest_width> hidden_biases{};
  /// For each phase, a row for the mover's view and a row for the other's.
  alignas(64) std::array<std::int16_t, phases * 2 * greatest_width> output_weights{};
  std::array<std::int16_t, phases> output_biases{};
  /// For each inner value, a row for the mover's view and a row for the other's.
  alignas(64) std::array<std::int16_t, inner_width * 2 * greatest_width> inner_weights{};
  /// These two have a row of `inner_width` for each phase.
  std::array<std::int16_t, phases * inner_width> inner_biases{};
  std::array<std::int16_t, phases * inner_width> inner_output_weights{};
  std::size_t width = 0;

  static constexpr std::size_t phase_of(int pieces) {
    return std::min(static_cast<std::size_t>(pieces - 1) / 4, phases - 1);
  }
};

/// A side sees the board from its own end, and mirrored so that its king is on the queen's wing.
class NetView {
 public:
  NetView() = default;
  constexpr NetView(Colour side, Square king)
      : side_(side), flip_((side == Colour::white ? 0 : 56) | (file_of(king) > 3 ? 7 : 0)) {}

  [[nodiscard]] constexpr std::size_t input(Colour colour, Piece piece, Square square) const {
    return ((colour == side_ ? 0 : 6) + index_of(piece)) * 64 + (index_of(square) ^ flip_);
  }

  friend constexpr bool operator==(NetView, NetView) = default;

 private:
  Colour side_ = Colour::white;
  std::uint8_t flip_ = 0;
};

/// The net, or what is wrong with the file.
[[nodiscard]] std::variant<std::unique_ptr<Net>, std::string> read_net(std::string_view bytes);
[[nodiscard]] std::string write_net(const Net& net);

[[nodiscard]] const Net& built_in_net();

}  // namespace parlour::chess
