#include "coach/claims.hpp"

#include <algorithm>
#include <numeric>
#include <sstream>
#include <utility>

#include "base/strings.hpp"
#include "games/chess/adapter/coaching.hpp"
#include "games/chess/notation/fen.hpp"
#include "games/chess/notation/names.hpp"
#include "games/chess/notation/read_move.hpp"
#include "games/chess/notation/write_move.hpp"
#include "games/chess/rules/mating_move.hpp"
#include "games/chess/rules/moves.hpp"

namespace parlour::chess::claims {
namespace {

/// Pawns, minor pieces, rooks and queens.
using Tally = std::array<int, 4>;
constexpr std::array<std::size_t, 5> tally_slot{0, 1, 1, 2, 3};
constexpr Tally slot_points{1, 3, 5, 9};

int points_in(const Tally& tally) {
  return std::inner_product(tally.begin(), tally.end(), slot_points.begin(), 0);
}

Tally surplus(const Board& board, Colour colour) {
  Tally tally{};
  for (std::size_t kind = 0; kind < tally_slot.size(); ++kind) {
    tally[tally_slot[kind]] += count(board.pieces(colour, every_piece[kind])) -
                               count(board.pieces(opponent(colour), every_piece[kind]));
  }
  return tally;
}

std::optional<Piece> piece_called(const std::string& word) {
  for (const Piece piece : every_piece) {
    if (word == name_of(piece) || word == std::string(name_of(piece)) + "s") return piece;
  }
  return std::nullopt;
}

int number_called(const std::string& word) {
  constexpr std::array<std::string_view, 5> names{"one", "two", "three", "four", "five"};
  const auto* found = std::ranges::find(names, word);
  return found == names.end() ? std::stoi(word) : static_cast<int>(found - names.begin()) + 1;
}

struct Named {
  Colour colour;
  Piece piece;
  std::optional<Square> square;

  [[nodiscard]] bool stands_in(const Position& position) const {
    return (position.board().pieces(colour, piece) & (square ? bit(*square) : every_square)) != 0;
  }
};

/// One sentence, and the line that is to bear it out.
class Claim {
 public:
  Claim(const std::string& sentence, const Position& start, const Json& line, Colour pupil)
      : text_(lower_case(sentence)), pupil_(pupil), positions_{start} {
    std::istringstream stream(sentence);
    for (std::string word; stream >> word;) {
      if (std::string_view(".,:?").find(word.back()) != std::string_view::npos) word.pop_back();
      words_.push_back(word);
    }
    for (const Json& text : line) {
      const FoundMove found = read_move(positions_.back(), text.get<std::string>());
      if (!found) throw std::runtime_error("A line is not legal, from " + write_fen(start));
      moves_.push_back(found.move);
      sans_.push_back(write_san(positions_.back(), found.move));
      positions_.push_back(positions_.back().after(found.move));
    }
    find_pieces();
  }

  void check(Audit& audit) const {
    const auto require = [&](bool is_true, const std::string& what) {
      if (!is_true)
        audit.untrue.push_back(what + ": " + text_ + " " + write_fen(positions_[0]) + " " +
                               Json(sans_).dump());
    };
    audit.pieces += static_cast<int>(named_.size());
    require(
        std::ranges::any_of(positions_, [&](const Position& each) { return is_shown_by(each); }),
        "pieces");
    require(quotes_its_line() && spells_out_its_line(), "moves");
    for (const auto outcome : {material(), mate(), stalemate()}) {
      audit.outcomes += outcome ? 1 : 0;
      require(outcome.value_or(true), "outcome");
    }
  }

 private:
  [[nodiscard]] bool has(std::string_view part) const {
    return text_.find(part) != std::string::npos;
  }
  [[nodiscard]] std::string word(std::size_t index) const {
    return index < words_.size() ? lower_case(words_[index]) : "";
  }

  void find_pieces() {
    for (std::size_t at = 0; at < words_.size(); ++at) {
      const auto piece = piece_called(word(at + 1));
      if (!piece || (word(at) != "your" && word(at) != "the") || has("promotes the pawn")) continue;
      const bool is_placed = word(at + 2) == "on" || word(at + 2) == "from";
      named_.push_back({word(at) == "your" ? pupil_ : opponent(pupil_), *piece,
                        is_placed ? read_square(word(at + 3)) : std::nullopt});
    }
  }

  /// All the pieces are there at once, and stand to each other as the sentence says.
  [[nodiscard]] bool is_shown_by(const Position& position) const {
    if (!std::ranges::all_of(named_, [&](const Named& each) { return each.stands_in(position); })) {
      return false;
    }
    if (!named_.empty() && named_[0].square && (has("unguarded") || has("nothing guards"))) {
      const Board& board = position.board();
      if (board.attackers(named_[0].colour, *named_[0].square, board.occupied()) != 0) return false;
    }
    if (named_.size() < 2 || !named_[0].square || !named_[1].square) return true;
    const auto hits = [&](const Named& from, const Named& to) {
      return holds(attacks(from.colour, from.piece, *from.square, position.board().occupied()),
                   *to.square);
    };
    if (has("attacked by") || has("was under attack")) return hits(named_[1], named_[0]);
    if (has("at once")) return hits(named_[0], named_[1]) && hits(named_[0], named_[2]);
    if (has("both give check")) return several(position.checkers());
    if (has(" pins ") || has("behind it")) {
      return (between(*named_[0].square, *named_[2].square) & position.board().occupied()) ==
                 bit(*named_[1].square) &&
             hits(named_[0], named_[1]);
    }
    return hits(named_[0], named_[1]) || position.en_passant_square().has_value();
  }

  /// A word with a rank in it is a square after "on", "from" or "to", and otherwise a move.
  [[nodiscard]] bool quotes_its_line() const {
    auto next = sans_.begin();
    for (std::size_t at = 1; at < words_.size(); ++at) {
      const bool is_move =
          (words_[at].size() > 1 && std::ranges::any_of(words_[at], is_rank_digit) &&
           words_[at][0] > '9') ||
          words_[at].starts_with("O-O");
      if (!is_move || word(at - 1) == "on" || word(at - 1) == "from" || word(at - 1) == "to")
        continue;
      next = std::find(next, sans_.end(), words_[at]);
      if (next++ == sans_.end()) return false;
    }
    return true;
  }

  /// "From h5 to f7" is one of the line's moves.
  [[nodiscard]] bool spells_out_its_line() const {
    for (std::size_t at = 0; at < words_.size(); ++at) {
      const auto from = read_square(word(at + 1));
      const auto to = read_square(word(at + 3));
      if (word(at) != "from" || !from || !to) continue;
      return std::ranges::any_of(moves_, [&](Move move) {
        return move.from() == *from && (move.to() == *to || move.is_castling());
      });
    }
    return true;
  }

  [[nodiscard]] Tally gain_of(Colour colour) const {
    Tally gain = surplus(positions_.back().board(), colour);
    const Tally before = surplus(positions_.front().board(), colour);
    for (std::size_t slot = 0; slot < gain.size(); ++slot) gain[slot] -= before[slot];
    return gain;
  }

  /// Nothing if the sentence makes no such claim.
  [[nodiscard]] std::optional<bool> material() const {
    Tally said{};
    if (has("for nothing") || has("wins it") || has("wins the") || has("win your")) {
      const bool victim_is_first = has("takes it") || has("wins it");
      const Named& victim = victim_is_first ? named_.front() : named_.back();
      said[tally_slot[index_of(victim.piece)]] = 1;
      return gain_of(opponent(victim.colour)) == said;
    }
    if (has("more than it costs") || has("can win material")) return points_in(gain_of(pupil_)) > 0;
    const bool wins = has("it wins") || has("chance to win");
    if (!wins && !has("it costs") && !has("would cost")) return std::nullopt;
    const Tally gain = gain_of(wins ? pupil_ : opponent(pupil_));
    int sign = 1;
    for (std::size_t at = 1; at < words_.size(); ++at) {
      if (word(at).starts_with("point")) {
        const int points = number_called(word(at - 1));
        return points_in(gain) == points;
      }
      if (word(at) == "for") sign = -1;
      if (const auto piece = piece_called(word(at))) {
        said[tally_slot[index_of(*piece)]] += word(at - 1) == "two" ? 2 * sign : sign;
      }
    }
    return gain == said;
  }

  [[nodiscard]] std::optional<bool> mate() const {
    if (has("threatens checkmate") || has("threaten checkmate")) {
      return std::ranges::any_of(positions_, [](const Position& each) {
        return !each.in_check() && !mating_move(each.after(Move::null())).is_null();
      });
    }
    const bool is_against =
        has("allows") || has("watch out") || has("be forced") || has("can follow");
    const bool is_for = has("is checkmate") || has("misses a checkmate") ||
                        has("forces checkmate") || has("you can force checkmate") ||
                        has("you can give checkmate");
    if (!has("checkmate") || (!is_against && !is_for)) return std::nullopt;
    const auto moves = std::ranges::find(words_, "moves");
    const int said = moves == words_.end() ? 1 : number_called(*(moves - 1));
    const Colour loser = is_against ? pupil_ : opponent(pupil_);
    const std::size_t made = (sans_.size() + (positions_[0].turn() == loser ? 0 : 1)) / 2;
    return is_checkmate(positions_.back()) && positions_.back().turn() == loser &&
           std::cmp_equal(made, said);
  }

  [[nodiscard]] std::optional<bool> stalemate() const {
    if (!has("stalemate")) return std::nullopt;
    return legal_moves(positions_.back()).empty() && !positions_.back().in_check();
  }

  std::string text_;
  Colour pupil_;
  std::vector<std::string> words_;
  std::vector<Position> positions_;
  std::vector<Move> moves_;
  std::vector<std::string> sans_;
  std::vector<Named> named_;
};

std::vector<std::string> sentences_of(const Json& remark) {
  std::vector<std::string> sentences;
  if (remark.is_null()) return sentences;
  std::istringstream text(remark.at("text").get<std::string>());
  for (std::string sentence; std::getline(text, sentence, '.');) sentences.push_back(sentence);
  return sentences;
}

}  // namespace

Json Audit::question(const Position& before, Move previous, Move move) {
  const Position position = before.after(previous);
  Json request{{"fen", write_fen(before)}, {"moves", Json::array({write_uci(before, previous)})}};
  request["rules"]["chess960"] = before.variant().chess960;
  Json answers;
  threats(position, answers["threats"] = answer_threats(request, {}).value());
  hint(position, answers["hint"] = answer_hint(request, {}).value());
  request["move"] = write_uci(position, move);
  explanation(position, answers["explain"] = answer_explain(request, {}).value());
  return answers;
}

void Audit::explanation(const Position& position, const Json& answer) {
  const Json& better = answer.at("better");
  for (const std::string& sentence : sentences_of(answer.at("reason"))) {
    const Json& teller = sentence.find("misses") == std::string::npos ? answer : better;
    Claim(sentence, position, teller.at("line_uci"), position.turn()).check(*this);
  }
  for (const std::string& sentence : sentences_of(better)) {
    Claim(sentence, position, better.at("line_uci"), position.turn()).check(*this);
  }
}

void Audit::threats(const Position& position, const Json& answer) {
  const Json& threat = answer.at("threat");
  const Position passed = position.in_check() ? position : position.after(Move::null());
  for (const std::string& sentence : sentences_of(threat)) {
    Claim(sentence, passed, threat.at("line_uci"), position.turn()).check(*this);
  }
  for (const std::string& sentence : sentences_of(answer.at("warning"))) {
    Claim(sentence, position, Json::array(), position.turn()).check(*this);
  }
}

void Audit::hint(const Position& position, const Json& answer) {
  for (const Json& step : answer.at("steps")) {
    for (const std::string& sentence : sentences_of(step)) {
      Claim(sentence, position, answer.at("line_uci"), position.turn()).check(*this);
    }
  }
}

}  // namespace parlour::chess::claims
