// Where each kind of relation begins among one side's inputs. A net's file holds its weights in
// this order, so a new kind goes last.
#pragma once

namespace parlour::chess::relation {

constexpr int knight_room = 0;  ///< By the number of safe squares.
constexpr int bishop_room = knight_room + 9;
constexpr int rook_room = bishop_room + 14;
constexpr int queen_room = rook_room + 15;
constexpr int attack = queen_room + 28;     ///< By attacker, victim, and whether it is guarded.
constexpr int siege = attack + 6 * 6 * 2;   ///< By piece, and the squares it hits by the king.
constexpr int weak_court = siege + 4 * 4;   ///< By the squares that only the king guards.
constexpr int safe_check = weak_court + 6;  ///< By piece.
constexpr int king_room = safe_check + 4;
constexpr int shelter = king_room + 9;         ///< By the pawns before the king, and the gaps.
constexpr int passer = shelter + 4 * 4;        ///< By rank, and what is in its way.
constexpr int passer_escort = passer + 6 * 4;  ///< By how far on it is, and the king's distance.
constexpr int passer_chaser = passer_escort + 3 * 8;
constexpr int isolated = passer_chaser + 3 * 8;  ///< By how many.
constexpr int doubled = isolated + 4;
constexpr int linked = doubled + 3;
constexpr int rook_file = linked + 8;        ///< Half open, or open.
constexpr int bishop_pawns = rook_file + 2;  ///< By its own pawns on its colour.
constexpr int outpost = bishop_pawns + 7;
constexpr int pin = outpost + 1;        ///< By the pinned piece.
constexpr int lone_bishop = pin + 6;    ///< Against one on the other colour.
constexpr int space = lone_bishop + 1;  ///< By the squares held in the other half.
constexpr int army = space + 8;         ///< By its queens, rooks, bishops, knights and pawns.
constexpr int line_up = army + 54 * 5;  ///< By king or queen, slider, and the one piece between.
constexpr int menace = line_up + 2 * 3 * 12;  ///< By what one move could threaten, and how often.
constexpr int loose = menace + 8 * 2;         ///< Pawns, minor pieces or rooks, by how many.
constexpr int refuge = loose + 3 * 3;  ///< By piece, and the squares where it would not be lost.
constexpr int passer_support = refuge + 4 * 8;      ///< By rank, and five facts.
constexpr int candidate = passer_support + 6 * 32;  ///< A pawn that may force its way by, by rank.
constexpr int king_walk = candidate + 6;  ///< To its own pawns or a weak one, by the steps.
constexpr int per_side = king_walk + 2 * 6;

/// After both sides' inputs: by the queens, rooks and minor pieces of the mover and of the other.
constexpr int matchup = 2 * per_side;
constexpr int kinds = matchup + 24 * 24;

}  // namespace parlour::chess::relation
