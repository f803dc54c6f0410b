// The search's numbers. Margins are in the evaluation's own units, and depths in half-moves.
#pragma once

namespace parlour::chess::tuning {

/// Beyond this lead only a mate is news, and no margin can rule one out.
constexpr int overwhelming = 2'500;

constexpr int aspiration_depth = 4;
constexpr int aspiration_width = 16;

constexpr int reverse_futility_depth = 9;
constexpr int reverse_futility_per_depth = 70;

constexpr int null_move_depth = 3;
constexpr int null_move_margin = 140;
constexpr int null_move_margin_per_depth = 18;
constexpr int null_move_reduction = 4;
constexpr int null_move_lead_per_ply = 200;
constexpr int null_move_verified_depth = 14;

constexpr int futility_depth = 8;
constexpr int futility_margin = 130;
constexpr int futility_per_depth = 90;

constexpr int quiet_loss_per_square_depth = 20;
constexpr int noisy_loss_per_depth = 95;

constexpr int check_extension_depth = 2;
constexpr int singular_depth = 6;
constexpr int double_extension_margin = 14;
constexpr int triple_extension_margin = 80;

/// Reductions are counted in parts of a half-move.
constexpr int ply_parts = 1'024;
constexpr double quiet_reduction_base = 0.85;
constexpr double quiet_reduction_slope = 0.42;
constexpr double noisy_reduction_base = -0.1;
constexpr double noisy_reduction_slope = 0.36;
constexpr int reduction_off_the_line = 600;
constexpr int reduction_once_on_the_line = 800;
constexpr int reduction_at_cut = 1'500;
constexpr int reduction_not_improving = 700;
constexpr int reduction_for_check = 900;
constexpr int reduction_after_noisy_hint = 900;
constexpr int reduction_after_cutoffs = 800;
constexpr int quiet_history_per_ply = 9'000;
constexpr int noisy_history_per_ply = 6'000;
constexpr int deeper_margin = 40;
constexpr int shallower_margin = 9;
constexpr int hindsight_reduction = 3;
constexpr int hindsight_margin = 110;

constexpr int bonus_per_depth = 280;
constexpr int bonus_offset = 160;
constexpr int greatest_bonus = 2'200;
constexpr int greatest_malus = 1'600;

constexpr int quiescence_futility = 150;
constexpr int quiescence_loss = 30;
constexpr int quiescence_moves = 2;

}  // namespace parlour::chess::tuning
