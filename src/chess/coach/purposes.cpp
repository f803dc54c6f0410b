#include "chess/coach/purposes.hpp"

#include "chess/coach/safety.hpp"
#include "chess/notation/names.hpp"
#include "chess/rules/mating_move.hpp"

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
          &Purposes::attack, &Purposes::opening_play, &Purposes::later_play}) {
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
    return {idea, {{sentence}, {arrow_for(move_, Mark::Tone::good)}}};
  }

  [[nodiscard]] std::optional<Account> promotion() const {
    if (!move_.promotion()) return std::nullopt;
    return plain("promotion");
  }

  [[nodiscard]] std::optional<Account> trade() const {
    if (!story_.takes(0)) return std::nullopt;
    if (!story_.takes_on(1, move_.to()) || story_.gain(2) != 0) {
      return plain("take", move_.victim_square());
    }
    Account account = plain("trade", move_.victim_square());
    account.plies = 2;
    return account;
  }

  [[nodiscard]] std::optional<Account> king_safety() const {
    if (story_.at(0).in_check()) return plain("escape", before_.king(us_));
    const bool was_threatened = !mating_move(story_.at(0).after(Move::null())).is_null();
    if (was_threatened && !story_.at(1).in_check() && mating_move(story_.at(1)).is_null()) {
      return plain("stop_mate");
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
    return plain(flees ? "flee" : "protect", square);
  }

  [[nodiscard]] std::optional<Account> attack() const {
    if (story_.at(1).in_check()) return plain("check");
    if (!mating_move(story_.at(1).after(Move::null())).is_null()) return plain("threaten_mate");
    const Colour them = opponent(us_);
    const Bitboard targets =
        loose_pieces(after_, them) & ~loose_pieces(before_, them) & reach_of(after_, move_.to());
    if (targets == 0) return std::nullopt;
    const Square target = dearest(after_, targets);
    Account account = plain("attack", target);
    account.remark.marks.push_back({move_.to(), target, Mark::Tone::good});
    return account;
  }

  [[nodiscard]] std::optional<Account> opening_play() const {
    if (story_.at(0).move_number() > last_opening_move || is_endgame()) return std::nullopt;
    const Piece piece = move_.piece();
    if (piece == Piece::pawn && holds(centre, move_.to())) return plain("centre");
    const bool comes_out =
        holds(back_rank(us_), move_.from()) && !holds(back_rank(us_), move_.to());
    if (comes_out && (piece == Piece::knight || piece == Piece::bishop)) return plain("develop");
    if (piece != Piece::pawn) return std::nullopt;
    for (const Square bishop : SquaresOf(before_.pieces(us_, Piece::bishop) & back_rank(us_))) {
      const bool was_shut_in = (reach_of(before_, bishop) & ~before_.pieces(us_)) == 0;
      if (was_shut_in && holds(reach_of(before_, bishop), move_.from())) {
        return plain("open_bishop", bishop);
      }
    }
    return std::nullopt;
  }

  [[nodiscard]] std::optional<Account> later_play() const {
    const Bitboard pawns = before_.pieces(Piece::pawn);
    const auto is_open = [&](Square square) {
      return (file_squares(file_of(square)) & pawns) == 0;
    };
    const Piece piece = move_.piece();
    if (piece == Piece::pawn && is_passed(move_.to())) return plain("passed_pawn");
    if (piece == Piece::rook && !is_endgame() && is_open(move_.to()) && !is_open(move_.from())) {
      return plain("open_file");
    }
    const Square their_king = before_.king(opponent(us_));
    const bool is_hunt = before_.pieces(opponent(us_)) == bit(their_king) && pawns == 0;
    if (piece == Piece::king && is_hunt &&
        distance(move_.to(), their_king) < distance(move_.from(), their_king)) {
      return plain("king_helps");
    }
    return std::nullopt;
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
