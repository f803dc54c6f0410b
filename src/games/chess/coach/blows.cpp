#include "games/chess/coach/blows.hpp"

#include <algorithm>

#include "games/chess/coach/safety.hpp"
#include "games/chess/coach/tactics.hpp"
#include "games/chess/notation/names.hpp"
#include "games/chess/rules/mating_move.hpp"

namespace parlour::chess::coach {
namespace {

/// A learner can follow so many plies in a sentence.
constexpr int longest_lead_up = 4;

/// "1_rook", "2_pawn": the dearest first.
std::vector<std::string> list_of(const std::array<int, 5>& pieces) {
  std::vector<std::string> list;
  for (std::size_t kind = pieces.size(); kind-- > 0;) {
    if (pieces[kind] == 0) continue;
    list.push_back(std::to_string(pieces[kind]) + "_" + std::string(name_of(every_piece[kind])));
  }
  return list;
}

/// The first ply before the payoff at which either side promotes.
std::optional<int> promotion_in(const Story& story) {
  for (int ply = 0; ply < story.payoff(); ++ply) {
    if (story.move(ply).promotion()) return ply;
  }
  return std::nullopt;
}

class Teller {
 public:
  Teller(const Story& story, Stance stance, const Speaker& speaker)
      : story_(story),
        stance_(stance),
        speaker_(speaker),
        start_(story.opening()),
        blow_(story.move(start_)),
        tone_(stance == Stance::does ? Mark::Tone::good : Mark::Tone::bad) {}

  [[nodiscard]] Account mate() const {
    const Position& end = story_.at(story_.length());
    const Square king = end.board().king(end.turn());
    const int moves = story_.mate_in();
    Account account = begin("mate", story_.length());
    account.remark.phrases.push_back(
        says("mate").with("count", moves).quoting(story_, start_, start_ + 1));
    if (const auto pattern = mating_pattern(end)) {
      account.remark.phrases.push_back(
          describing(*pattern, story_.length() - 1).naming("target", end.board(), king));
    } else if (moves == 1 && stance_ != Stance::does) {
      // For whoever cannot yet read the move.
      account.remark.phrases.push_back(speaker_.says("mating_move")
                                           .naming("actor", story_.board(start_), blow_.from())
                                           .naming("target", end.board(), king)
                                           .with("to", name_of(arrow_for(blow_, tone_).to)));
    }
    const Square hunted = story_.board(1).king(end.turn());
    account.remark.marks.push_back({hunted, hunted, tone_});
    return account;
  }

  [[nodiscard]] std::optional<Account> win() const {
    if (takes_for_nothing()) return capture("free");
    auto account = tactic();
    if (is_bad_trade() && (!account || story_.gain(2) >= story_.winnings())) {
      account = begin("capture", story_.payoff());
      account->remark.phrases.push_back(about_capture("trade", start_));
    }
    if (!account) {
      account = promotion();
      // A new queen speaks for itself.
      if (account && story_.winnings() > points(Piece::rook) + 1) return account;
    }
    if (!account && is_plain_capture()) {
      if (wins_just_its_victim()) return capture("win");
      account = capture("take");
    }
    if (!account) account = mating_threat();
    if (!account) account = sequence();
    if (!account) return std::nullopt;
    Sentence outcome = says("outcome");
    account->remark.phrases.push_back(with_spoils(outcome, story_));
    return account;
  }

 private:
  [[nodiscard]] Sentence says(std::string_view what) const {
    constexpr std::array<std::string_view, 3> stances{"does.", "allows.", "threatens."};
    return speaker_.says(std::string(stances[static_cast<std::size_t>(stance_)]).append(what));
  }

  /// A pattern that the move at `ply` makes. Only the pupil's own move is on the board already.
  [[nodiscard]] Sentence describing(Motif motif, int ply) const {
    const bool is_there = stance_ == Stance::does && ply == 0;
    return speaker_.says(is_there ? "pattern" : "pattern_to_come").with("motif", name_of(motif));
  }

  [[nodiscard]] Account begin(std::string_view idea, int plies) const {
    return {idea, {.marks = {arrow_for(blow_, tone_)}}, plies};
  }

  [[nodiscard]] bool takes_for_nothing() const {
    return takes_unguarded(story_) && story_.payoff() == start_ + 1 && story_.gain(start_) == 0 &&
           !blow_.promotion();
  }

  [[nodiscard]] bool is_bad_trade() const {
    return stance_ == Stance::allows && story_.takes(0) &&
           story_.takes_on(1, story_.move(0).to()) && story_.gain(2) > 0 && is_plain_capture();
  }

  /// The first move takes something, and the exchange on that square accounts for the gain.
  [[nodiscard]] bool is_plain_capture() const {
    int ply = start_;
    while (story_.takes_on(ply, blow_.to())) ++ply;
    return ply > start_ && story_.gain(ply) > 0 && story_.gain(ply) + 1 >= story_.winnings();
  }

  [[nodiscard]] bool wins_just_its_victim() const {
    return story_.spoils(story_.payoff()).is_only(*story_.at(start_).victim(blow_));
  }

  [[nodiscard]] Sentence about_capture(std::string_view what, int ply) const {
    const Board& board = story_.board(ply);
    return says(what)
        .naming("actor", board, story_.move(ply).from())
        .naming("target", board, story_.move(ply).victim_square());
  }

  /// `how` is "free", "win" if the victim is all that changes hands in the end, or "take".
  [[nodiscard]] Account capture(std::string_view how) const {
    const Square target = blow_.victim_square();
    const bool was_ignored =
        stance_ == Stance::allows && holds(loose_pieces(story_.board(0), speaker_.pupil), target);
    Account account = begin(how == "free" ? "hangingPiece" : "capture", story_.payoff());
    account.remark.phrases.push_back(
        about_capture(was_ignored ? "ignored" : "capture", start_).with("how", how));
    if (stance_ != Stance::does) account.remark.marks.push_back({target, target, tone_});
    return account;
  }

  /// A pattern may be on the board and yet not be what wins.
  [[nodiscard]] bool is_the_cause(const Tactic& tactic) const {
    if (!tactic.pays) return false;
    if (tactic.motif == Motif::skewer) return tactic.actor == story_.move(tactic.ply).to();
    return tactic.motif != Motif::pin || tactic.spared || tactic.ply + 2 < story_.payoff();
  }

  /// The blow itself may come one move in, after a check or a sacrifice that prepares it.
  [[nodiscard]] std::optional<Tactic> winning_tactic() const {
    const auto tactics = tactics_in(story_, story_.payoff());
    const auto found = std::ranges::find_if(
        tactics, [&](const Tactic& each) { return each.ply <= start_ + 2 && is_the_cause(each); });
    if (found != tactics.end() && found->ply == start_) return *found;
    if (auto delayed = delayed_tactic(story_)) return delayed;
    return found == tactics.end() ? std::nullopt : std::optional(*found);
  }

  [[nodiscard]] std::optional<Account> tactic() const {
    const auto found = winning_tactic();
    if (!found) return std::nullopt;
    const Tactic& tactic = *found;
    const Board& board = story_.board(tactic.ply + 1);
    const bool is_at_once = tactic.ply == start_;
    const std::string_view motif = name_of(tactic.motif);
    Account account = begin(is_at_once ? motif : "sequence", story_.payoff());
    Sentence head = says(is_at_once || stance_ != Stance::does ? "tactic" : "prepares");
    head.with("motif", motif)
        .quoting(story_, start_, tactic.ply + 1)
        .naming("target", board, tactic.target);
    Sentence detail = describing(tactic.motif, tactic.ply);
    detail.naming("actor", board, tactic.actor)
        .naming("target", board, tactic.target)
        .naming("mover", story_.board(tactic.ply), story_.move(tactic.ply).from());
    if (tactic.other) detail.naming("other", board, *tactic.other);
    if (tactic.spared) detail.with("motif", "pin_spares").naming("spared", board, *tactic.spared);
    if (tactic.motif == Motif::trapped_piece && !taker_of(board, tactic.target))
      detail.with("motif", "shut_in");
    account.remark.phrases = {head, detail};
    if (is_at_once) draw(tactic, account.remark.marks);
    return account;
  }

  void draw(const Tactic& tactic, std::vector<Mark>& marks) const {
    const bool attacks = holds(reach_of(story_.board(tactic.ply + 1), tactic.actor), tactic.target);
    marks.push_back({attacks ? tactic.actor : tactic.target, tactic.target, tone_});
    if (!tactic.other) return;
    if (tactic.motif == Motif::fork) {
      marks.push_back({tactic.actor, *tactic.other, tone_});
    } else if (tactic.motif == Motif::double_check) {
      marks.push_back({*tactic.other, tactic.target, tone_});
    } else {
      marks.push_back({*tactic.other, *tactic.other, tone_});
    }
  }

  [[nodiscard]] std::optional<Account> promotion() const {
    const auto ply = promotion_in(story_);
    if (!ply || story_.at(*ply).turn() != story_.hero()) return std::nullopt;
    Account account = begin("promotion", story_.payoff());
    const bool takes_too = *ply == start_ && story_.takes(start_);
    if (takes_too)
      account.remark.phrases.push_back(about_capture("capture", start_).with("how", "take"));
    account.remark.phrases.push_back((takes_too ? speaker_.says("promotes_too") : says("promotion"))
                                         .quoting(story_, start_, *ply + 1)
                                         .with("plies", *ply - start_ + 1)
                                         .with("piece", name_of(*story_.move(*ply).promotion())));
    return account;
  }

  /// Material that is given up to stop a mate would otherwise seem to be thrown away.
  [[nodiscard]] std::optional<Account> mating_threat() const {
    const Position& after = story_.at(start_ + 1);
    if (after.in_check() || story_.takes(start_) ||
        story_.payoff() > start_ + longest_lead_up + 2 ||
        mating_move(after.after(Move::null())).is_null()) {
      return std::nullopt;
    }
    Account account = begin("threaten_mate", story_.payoff());
    account.remark.phrases.push_back(says("mating_threat").quoting(story_, start_, start_ + 1));
    return account;
  }

  /// Whether the piece taken at `ply` has stood still, and has been stripped of its guards.
  [[nodiscard]] bool has_lost_its_guard(int ply) const {
    const Square square = story_.move(ply).victim_square();
    if (!story_.stands_still(square, start_, ply)) return false;
    const bool is_forced = story_.takes(start_) || story_.at(start_ + 1).in_check();
    return is_forced && is_guarded(story_.board(start_), square) &&
           !is_guarded(story_.board(ply), square);
  }

  /// Gains that come at the end of quiet play are the engine's guess, and no reason.
  [[nodiscard]] std::optional<Account> sequence() const {
    const auto key = story_.key_capture();
    if (!key) return std::nullopt;
    if (*key == start_) return capture("take");
    // Nor is it a reason that the other side chooses to make a sacrifice.
    const Square square = story_.move(*key).to();
    if (story_.takes_on(*key - 1, square) && story_.stands_still(square, start_, *key - 1) &&
        !story_.takes(*key - 2) && !story_.at(*key - 1).in_check()) {
      return std::nullopt;
    }
    int quiet_moves = 0;
    for (int ply = start_; ply < story_.payoff(); ply += 2) {
      if (!story_.takes(ply) && !story_.at(ply + 1).in_check()) ++quiet_moves;
    }
    const bool is_slight = story_.spoils(story_.payoff()).is_only(Piece::pawn);
    const int longest = quiet_moves == 0 ? longest_lead_up + 2 : longest_lead_up;
    if (quiet_moves > (is_slight ? 0 : 1) || *key - start_ > longest) return std::nullopt;
    Account account = begin("sequence", story_.payoff());
    account.remark.phrases.push_back(about_capture("sequence", *key)
                                         .with("how", has_lost_its_guard(*key) ? "guard" : "other")
                                         .quoting(story_, start_, *key));
    return account;
  }

  const Story& story_;
  Stance stance_;
  const Speaker& speaker_;
  int start_;
  Move blow_;
  Mark::Tone tone_;
};

}  // namespace

std::optional<Account> tell_mate(const Story& story, Stance stance, const Speaker& speaker) {
  if (story.mate_in() == 0) return std::nullopt;
  return Teller(story, stance, speaker).mate();
}

std::optional<Account> tell_win(const Story& story, Stance stance, const Speaker& speaker) {
  if (story.payoff() == 0) return std::nullopt;
  return Teller(story, stance, speaker).win();
}

Sentence& with_spoils(Sentence& sentence, const Story& story) {
  const Spoils spoils = story.spoils(story.payoff());
  auto won = list_of(spoils.won);
  auto given = list_of(spoils.given);
  const bool is_simple =
      won.size() + given.size() <= 4 && !promotion_in(story) &&
      std::max(std::ranges::max(spoils.won), std::ranges::max(spoils.given)) <= 2;
  if (!is_simple) return sentence.with("deal", "points").with("points", story.winnings());
  sentence.with("deal", given.empty() ? "outright" : "trade").with("won", std::move(won));
  return given.empty() ? sentence : sentence.with("given", std::move(given));
}

}  // namespace parlour::chess::coach
