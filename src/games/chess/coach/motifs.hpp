// The tactical themes of a move and of the forced line that follows it.
#pragma once

#include <cstdint>
#include <string_view>

namespace parlour::chess {

enum class Motif : std::uint8_t {
  mate,
  mate_in_1,
  mate_in_2,
  mate_in_3,
  mate_in_4,
  mate_in_5,  ///< Or more.
  back_rank_mate,
  smothered_mate,
  hanging_piece,
  fork,
  skewer,
  discovered_attack,
  double_check,
  pin,
  trapped_piece,
  promotion,
  under_promotion,
  en_passant,
  castling,
};

/// As the lichess puzzle database spells it: `backRankMate`.
[[nodiscard]] std::string_view name_of(Motif motif);

}  // namespace parlour::chess
