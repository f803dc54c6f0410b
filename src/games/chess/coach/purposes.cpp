#include "games/chess/coach/purposes.hpp"

#include "games/chess/coach/safety.hpp"
#include "games/chess/notation/names.hpp"
#include "games/chess/rules/mating_move.hpp"

namespace parlour::chess::coach {
namespace {

constexpr Bitboard centre =
    (file_squares(3) | file_squares(4)) & (rank_squares(3) | rank_squares(4));
constexpr int last_opening_move = 15;

class Purposes {
 public:
  Purposes(const Story& story, const Speaker& speaker)
      : story_(story),
        speaker_(speaker),
        move_(story.move(0)),
        us_(story.hero()),
        before_(story.board(0)),
        after_(story.board(1)) {}

  /// The most pressing first.
  [[nodiscard]] std::optional<Account> tell() const {
    for (const auto find :
         {&Purposes::promotion, &Purposes::trade, &Purposes::king_safety, &Purposes::rescue,
          &Purposes::attack_on_piece, &Purposes::pin, &Purposes::opening_play, &Purposes::attack,
          &Purposes::pawn_play, &Purposes::piece_play}) {
      if (auto account = (this->*find)()) return account;
    }
    return std::nullopt;
  }

 private:
  /// `about` is a square of the board before the move.
  [[nodiscard]] Account plain(std::string_view idea, std::optional<Square> about = {}) const {
    Sentence sentence = speaker_.says("purpose").with("idea", idea);
    sentence.naming("actor", before_, move_.from());
    if (about) sentence.naming("target", before_, *about);
    return {idea, {{sentence}, {arrow_for(move_, Mark::Tone::good)}}, 1, Weight::useful};
  }

  [[nodiscard]] static Account weighing(Weight weight, Account account) {
    account.weight = weight;
    return account;
  }

  [[nodiscard]] bool is_taken_at_once() const { return story_.takes_on(1, move_.to()); }

  [[nodiscard]] std::optional<Account> promotion() const {
    if (!move_.promotion()) return std::nullopt;
    return plain("promotion");
  }

  [[nodiscard]] std::optional<Account> trade() const {
    if (!story_.takes(0)) return std::nullopt;
    if (!is_taken_at_once() || story_.gain(2) != 0) {
      return weighing(Weight::incidental, plain("take", move_.victim_square()));
    }
    const bool is_alike = story_.at(0).victim(move_) == move_.piece();
    Account account = plain(is_alike ? "trade_alike" : "trade", move_.victim_square());
    account.idea = "trade";
    account.plies = 2;
    return account;
  }

  [[nodiscard]] std::optional<Account> king_safety() const {
    if (story_.at(0).in_check()) {
      Account account =
          weighing(Weight::incidental, plain(move_.piece() == Piece::king ? "escape" : "block"));
      account.idea = "escape";
      return account;
    }
    const bool was_threatened = !mating_move(story_.at(0).after(Move::null())).is_null();
    if (was_threatened && !story_.at(1).in_check() && mating_move(story_.at(1)).is_null()) {
      return weighing(Weight::decisive, plain("stop_mate"));
    }
    return move_.is_castling() ? std::optional(plain("castle")) : std::nullopt;
  }

  [[nodiscard]] std::optional<Account> rescue() const {
    const Bitboard was_loose = loose_pieces(before_, us_);
    if (was_loose == 0 || story_.at(1).in_check()) return std::nullopt;
    const Square square = dearest(before_, was_loose);
    const bool flees = square == move_.from();
    const Square now = flees ? move_.to() : square;
    if (taker_of(after_, now) || story_.takes_on(1, now)) return std::nullopt;
    const bool is_pawn = before_.piece_on(square) == Piece::pawn;
    return weighing(is_pawn ? Weight::incidental : Weight::useful,
                    plain(flees ? "flee" : "protect", square));
  }

  [[nodiscard]] std::optional<Account> attack_on(Bitboard wanted) const {
    const Colour them = opponent(us_);
    const Bitboard targets = wanted & loose_pieces(after_, them) & ~loose_pieces(before_, them) &
                             reach_of(after_, move_.to());
    if (targets == 0 || is_taken_at_once()) return std::nullopt;
    const Square target = dearest(after_, targets);
    Account account = weighing(Weight::incidental, plain("attack", target));
    account.remark.marks.push_back({move_.to(), target, Mark::Tone::good});
    return account;
  }

  [[nodiscard]] std::optional<Account> attack_on_piece() const {
    if (story_.at(1).in_check()) return weighing(Weight::incidental, plain("check"));
    if (!mating_move(story_.at(1).after(Move::null())).is_null()) return plain("threaten_mate");
    return attack_on(~after_.pieces(Piece::pawn));
  }

  [[nodiscard]] std::optional<Account> attack() const { return attack_on(every_square); }

  [[nodiscard]] std::optional<Account> pin() const {
    if (is_taken_at_once()) return std::nullopt;
    for (const auto& [attacker, front, rear] : lineups(after_, us_)) {
      const int least = std::max(points_on(after_, front), points_on(after_, attacker));
      if (attacker != move_.to() || after_.piece_on(front) == Piece::pawn ||
          points_on(after_, rear) <= least)
        continue;
      const Phrase phrase = speaker_.says("pattern")
                                .with("motif", "pin")
                                .naming("actor", after_, attacker)
                                .naming("target", after_, front)
                                .naming("other", after_, rear);
      const auto tone = Mark::Tone::good;
      return Account{
          "make_pin",
          {{phrase}, {arrow_for(move_, tone), {attacker, front, tone}, {rear, rear, tone}}},
          1,
          Weight::useful};
    }
    return std::nullopt;
  }

  [[nodiscard]] std::optional<Account> opening_play() const {
    if (story_.at(0).move_number() > last_opening_move || is_endgame()) return std::nullopt;
    const Piece piece = move_.piece();
    if (piece == Piece::pawn && holds(centre, move_.to()) && !holds(centre, move_.from()))
      return plain("centre");
    const bool comes_out =
        holds(back_rank(us_), move_.from()) && !holds(back_rank(us_), move_.to());
    if (comes_out && (piece == Piece::knight || piece == Piece::bishop)) return plain("develop");
    if (piece != Piece::pawn) return std::nullopt;
    const Bitboard touched = reach_of(after_, move_.to()) & centre & after_.pieces(Piece::pawn);
    if (const Bitboard theirs = touched & ~after_.pieces(us_))
      return plain("challenge", first(theirs));
    for (const Square bishop : SquaresOf(before_.pieces(us_, Piece::bishop) & back_rank(us_))) {
      const bool was_shut_in = (reach_of(before_, bishop) & ~before_.pieces(us_)) == 0;
      if (was_shut_in && holds(reach_of(before_, bishop), move_.from())) {
        return plain("open_bishop", bishop);
      }
    }
    return touched == 0 ? std::nullopt : std::optional(plain("support", first(touched)));
  }

  [[nodiscard]] std::optional<Account> pawn_play() const {
    if (move_.piece() != Piece::pawn) return std::nullopt;
    if (is_passed(move_.to()) && !is_taken_at_once()) return plain("passed_pawn");
    const Square king = before_.king(us_);
    const Bitboard ways_out = king_attacks(king) & ~back_rank(us_);
    const bool was_shut_in = holds(back_rank(us_), king) && (ways_out & ~before_.pieces(us_)) == 0;
    const bool has_cause = (before_.straight_sliders() & before_.pieces(opponent(us_))) != 0 &&
                           story_.at(0).move_number() > last_opening_move;
    if (was_shut_in && has_cause && holds(ways_out, move_.from())) return plain("air", king);
    return std::nullopt;
  }

  [[nodiscard]] std::optional<Account> piece_play() const {
    const Piece piece = move_.piece();
    if (piece == Piece::king) return king_play();
    if (piece == Piece::pawn || is_taken_at_once()) return std::nullopt;
    const auto is_open = [&](Square square) {
      return (file_squares(file_of(square)) & before_.pieces(Piece::pawn)) == 0;
    };
    if (piece == Piece::rook && !is_endgame() && is_open(move_.to()) && !is_open(move_.from())) {
      return plain("open_file");
    }
    const auto scope = [&](const Board& board, Square square) {
      return count(reach_of(board, square) & ~board.pieces(us_));
    };
    if (scope(after_, move_.to()) < scope(before_, move_.from()) + 3) return std::nullopt;
    return weighing(Weight::incidental, plain("scope"));
  }

  [[nodiscard]] std::optional<Account> king_play() const {
    const auto nears = [&](Square square) {
      return distance(move_.to(), square) < distance(move_.from(), square);
    };
    const Square their_king = before_.king(opponent(us_));
    if (before_.pieces(opponent(us_)) == bit(their_king) && before_.pieces(Piece::pawn) == 0) {
      return nears(their_king) ? std::optional(plain("king_helps")) : std::nullopt;
    }
    const auto from_middle = [](Square square) {
      return std::abs(2 * file_of(square) - 7) + std::abs(2 * rank_of(square) - 7);
    };
    const bool is_safe = is_endgame() && before_.pieces(Piece::queen) == 0;
    if (!is_safe || from_middle(move_.to()) >= from_middle(move_.from())) return std::nullopt;
    return plain("king_joins");
  }

  [[nodiscard]] bool is_endgame() const {
    return count(before_.occupied() & ~before_.pieces(Piece::pawn)) <= 8;
  }

  [[nodiscard]] bool is_passed(Square pawn) const {
    for (const Square other : SquaresOf(after_.pieces(opponent(us_), Piece::pawn))) {
      const bool is_ahead = rank_for(us_, rank_of(other)) > rank_for(us_, rank_of(pawn));
      if (is_ahead && std::abs(file_of(other) - file_of(pawn)) <= 1) return false;
    }
    return true;
  }

  const Story& story_;
  const Speaker& speaker_;
  Move move_;
  Colour us_;
  const Board& before_;
  const Board& after_;
};

}  // namespace

std::optional<Account> tell_purpose(const Story& story, const Speaker& speaker) {
  return Purposes(story, speaker).tell();
}

}  // namespace parlour::chess::coach
