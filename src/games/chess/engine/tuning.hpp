// The search's numbers, which `chess-tune` improves. Margins are in the evaluation's own units, and
// depths in half-moves.
#pragma once

namespace parlour::chess {

/// Beyond this lead only a mate is news, and no margin can rule one out.
constexpr int overwhelming = 2'500;
/// Reductions are counted in parts of a half-move.
constexpr int ply_parts = 1'024;

struct Tuning {
  int aspiration_depth = 4;
  int aspiration_width = 20;

  int reverse_futility_depth = 9;
  int reverse_futility_per_depth = 67;
  int reverse_futility_when_improving = 41;
  int reverse_futility_least = 34;
  int reverse_futility_when_threatened = 45;

  int razor_per_depth = 302;
  int good_capture_margin = 156;
  int known_lead_margin = 356;
  int unhinted_depth = 7;

  int null_move_depth = 3;
  int null_move_margin = 154;
  int null_move_margin_per_depth = 19;
  int null_move_reduction = 4'318;
  int null_move_reduction_per_depth = 358;
  int null_move_lead_per_ply = 226;

  /// In sixteenths of a move.
  int late_moves = 34;
  int late_moves_per_square_depth = 11;
  int late_moves_improving = 58;
  int late_moves_improving_per_square_depth = 26;
  int late_moves_history = 10;
  int bad_history_per_depth = 6'433;

  int futility_depth = 8;
  int futility_margin = 83;
  int futility_per_depth = 57;
  int futility_history = 64;
  int noisy_futility_margin = 194;
  int noisy_futility_per_depth = 185;

  int quiet_loss_per_square_depth = 25;
  int noisy_loss_per_depth = 101;

  int check_extension_depth = 3;
  int singular_depth = 6;
  int singular_margin = 11;  ///< In sixteenths, for each half-move of depth.
  int singular_margin_once_on_the_line = 9;
  int double_extension_margin = 9;
  int triple_extension_margin = 65;
  int surprise_extension_margin = 24;

  /// A slope multiplies the logarithms of the depth and of how late the move comes.
  int quiet_reduction_base = 454;
  int quiet_reduction_slope = 369;
  int noisy_reduction_base = -408;
  int noisy_reduction_slope = 378;
  int reduction_off_the_line = 573;
  int reduction_once_on_the_line = 947;
  int reduction_at_cut = 2'100;
  int reduction_not_improving = 901;
  int reduction_for_check = 1'039;
  int reduction_for_killer = 1'418;
  int reduction_after_noisy_hint = 518;
  int reduction_after_cutoffs = 1'323;
  int reduction_after_raise = 517;
  int reduction_when_known_low = 637;
  int reduction_when_known_deep = 1'010;
  int reduction_without_hint = 467;
  int reduction_for_flight = 239;
  /// What a full tally of history takes off a reduction.
  int quiet_history_trust = 1'963;
  int noisy_history_trust = 3'031;
  int deeper_margin = 29;
  int shallower_margin = 10;
  int hindsight_reduction = 3;
  int hindsight_margin = 110;

  int bonus_per_depth = 345;
  int bonus_offset = 133;
  int greatest_bonus = 2'236;
  int malus_per_depth = 401;
  int malus_offset = 139;
  int greatest_malus = 1'389;
  int surprise_bonus_margin = 138;
  /// These four are in sixteenths of a bonus or a malus.
  int recall_malus = 11;
  int fail_low_bonus = 10;
  int fail_low_bonus_when_late = 8;
  int fail_low_bonus_when_far = 12;
  int evaluation_bonus = 198;
  int evaluation_bonus_per_gain = 10;

  /// What a full tally of each kind adds to the evaluation.
  int pawn_correction = 33;
  int piece_correction = 86;
  int move_correction = 65;
  int last_move_correction = 70;
  int correction_pace = 64;  ///< In sixteenths of the error, for each half-move of depth.
  /// A large correction means a doubtful evaluation, so less is pruned on its word.
  int reverse_futility_per_correction = 75;  ///< In 128ths.
  int reduction_per_correction = 4;

  int killer_rank = 34'439;
  int check_rank = 8'043;
  int threat_rank = 14'698;

  int quiescence_futility = 142;
  int quiescence_loss = 26;
  int quiescence_moves = 2;
};

}  // namespace parlour::chess
