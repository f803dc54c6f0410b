#include "games/chess/coach/explain.hpp"

#include "games/chess/coach/blows.hpp"
#include "games/chess/coach/merits.hpp"
#include "games/chess/coach/safety.hpp"
#include "games/chess/coach/tactics.hpp"
#include "games/chess/endgames/endgames.hpp"
#include "games/chess/rules/material.hpp"

namespace parlour::chess {
namespace coach {
namespace {

constexpr std::string_view no_reason = "unsound";

/// How much of a line is shown when it proves nothing in particular.
int sample_length(const Story& story) {
  int plies = 5;
  // It does not break off in the middle of a trade.
  while (plies < 8 && story.takes(plies - 1) && story.takes_on(plies, story.move(plies - 1).to()))
    ++plies;
  return plies;
}

bool reply_takes_piece(const Story& story) {
  return story.takes(1) && story.at(1).victim(story.move(1)) != Piece::pawn;
}

bool hangs_piece(const Story& story) {
  return story.length() > 1 && wins_piece(story.at(0), story.move(0), story.move(1));
}

class Critic {
 public:
  Critic(const Position& position, const Comparison& lines, Voice voice)
      : speaker_{position.turn(), voice},
        prelude_{lines.previous, lines.previous_victim},
        repeats_(lines.repeats),
        theory_(lines.theory),
        is_exact_(endgames::covers(position)),
        score_(lines.played.score),
        best_score_(lines.best.moves[0] == lines.played.moves[0]
                        ? score_
                        : std::max(score_, lines.best.score)),
        played_(position, lines.played),
        reply_(position, lines.played, 1),
        best_(position, lines.best),
        reply_to_best_(position, lines.best, 1) {}

  [[nodiscard]] Explanation explain() const {
    Explanation explanation{.verdict = verdict(), .score = score_, .best_score = best_score_};
    const bool is_fault = is_at_fault(explanation.verdict);
    const Account reason = is_fault ? fault() : merit();
    explanation.reason = reason.remark;
    explanation.line = played_.moves(reason.plies);
    if (!is_fault || played_.mate_in() > 0 || played_.payoff() > 0 || score_ > 0) {
      explanation.motifs = motifs_in(played_, only_takes_back(played_, prelude_));
    }
    if (!is_fault) return explanation;

    // A short search is least to be trusted where it can point to nothing.
    if (reason.idea == no_reason && chances_lost() < 0.3) {
      explanation.verdict = std::min(explanation.verdict, Verdict::mistake);
    }
    explanation.think_again = explanation.verdict == Verdict::blunder || gives_away();
    if (reply_.mate_in() > 0 || reply_.payoff() > 0) {
      explanation.allows =
          motifs_in(reply_, played_.takes(0) && reply_.takes_on(1, played_.move(0).to()));
    }
    if (reason.idea != no_reason) explanation.cause = cause_in(reason);
    const Account better = alternative(reason);
    explanation.better = better.remark;
    explanation.better_line = best_.moves(better.plies);
    return explanation;
  }

 private:
  [[nodiscard]] FaultCause cause_in(const Account& reason) const {
    const Story& story = reason.is_missed ? best_ : reply_;
    const int ply = story.key_capture().value_or(story.opening());
    return {reason.idea, reason.is_missed,
            story.takes(ply) ? story.at(ply).victim(story.move(ply)) : std::nullopt};
  }

  [[nodiscard]] bool keeps_result() const {
    return is_exact_ && (score_ <=> 0) == (best_score_ <=> 0);
  }

  /// The reply takes a piece, for a pawn at most. The scores make light of that in the opening, and
  /// in a decided game the rest of the line is a jumble, so this asks little of either.
  [[nodiscard]] bool loses_piece() const {
    if (!reply_takes_piece(played_)) return false;
    if (keeps_result()) {
      // Whoever is behind may well draw by giving up a last piece.
      const bool is_needless = score_ != 0 || lead_of(played_.board(0), speaker_.pupil) > 0;
      return is_needless && played_.mate_in() != 2 && hangs_piece(played_) && !hangs_piece(best_);
    }
    if (score_ >= slowest_mate || best_score_ - score_ < worth(Piece::pawn) / 2) return false;
    const int lost = reply_.first_gain() - std::max(reply_to_best_.first_gain(), 0);
    if (lost > points(Piece::pawn)) return true;
    return hangs_piece(played_) && (!hangs_piece(best_) || chances_lost() >= 0.1);
  }

  /// More than a pawn, at once, and for nothing that the engine can see.
  [[nodiscard]] bool gives_away() const {
    if (loses_piece()) return true;
    return !keeps_result() && !is_mate(score_) && best_score_ - score_ >= worth(Piece::pawn) &&
           reply_.payoff() <= 3 && needless_loss() > points(Piece::pawn);
  }

  [[nodiscard]] Verdict verdict() const {
    if (theory_ == Theory::listed) return Verdict::book;
    const Verdict verdict = verdict_by_search();
    return theory_ == Theory::transposes && !is_at_fault(verdict) ? Verdict::book : verdict;
  }

  [[nodiscard]] Verdict verdict_by_search() const {
    const Verdict verdict = verdict_for(best_score_, score_);
    if (!gives_away()) return verdict;
    if (chances_lost() >= 0.15) return Verdict::blunder;
    if (verdict >= Verdict::inaccuracy) return std::max(verdict, Verdict::mistake);
    return loses_piece() || reply_.winnings() >= points(Piece::knight) ? Verdict::inaccuracy
                                                                       : verdict;
  }

  [[nodiscard]] double chances_lost() const {
    return winning_chances(best_score_) - winning_chances(score_);
  }

  [[nodiscard]] int needless_loss() const { return reply_.winnings() - reply_to_best_.winnings(); }

  /// Whether so many points are a fair part of what the move threw away. A pawn is no reason for a
  /// lost game.
  [[nodiscard]] bool accounts_for_fall(int points) const {
    return points > 1 || (points == 1 && best_score_ - score_ <= 3 * worth(Piece::pawn));
  }

  [[nodiscard]] Account merit() const {
    if (reply_.mate_in() > 0) {
      const Phrase phrase = speaker_.says("lost_anyway")
                                .with("count", reply_.mate_in())
                                .with("best", is_mate(best_score_) ? "mated" : "other");
      return {.remark = {{phrase}}, .plies = reply_.length()};
    }
    if (is_insufficient_material(played_.board(0))) return {"draw", {{speaker_.says("drawn")}}};
    const auto account = tell_merit(played_, score_, prelude_, speaker_);
    if (account && account->weight == Weight::decisive) return *account;
    if (repeats_) return repetition();
    if (theory_ != Theory::none && (!account || reply_.payoff() > 0)) {
      return {.remark = {{speaker_.says("book")}}};
    }
    // What else a move does is beside the point, while it loses a piece.
    const bool costs_piece = reply_.payoff() <= 4 && reply_.winnings() >= points(Piece::knight);
    if (score_ < -worth(Piece::knight) && (costs_piece || !account)) {
      return sample(speaker_.says("hard_anyway"));
    }
    return account ? *account : sample(speaker_.says("sound"));
  }

  [[nodiscard]] Account repetition() const { return {"draw", {{speaker_.says("repeats")}}}; }

  [[nodiscard]] Account fault() const {
    if (keeps_result() && gives_away()) {
      return tell_win(reply_, Stance::allows, speaker_).value_or(piece_taken());
    }
    if (auto mate = tell_mate(reply_, Stance::allows, speaker_)) return *mate;
    auto harm = repeats_ ? repetition() : tell_draw(reply_, score_, "allows.draw", speaker_);
    if (!harm && (needless_loss() > 0 || loses_piece()) && accounts_for_fall(reply_.winnings())) {
      harm = tell_win(reply_, Stance::allows, speaker_);
    }
    if (!harm && loses_piece()) harm = piece_taken();
    const auto miss = missed();
    if (!harm && is_exact_ && !keeps_result()) return changed_result();
    if (!harm) return miss ? *miss : unexplained();
    if (miss && (best_.mate_in() > 0 || best_.winnings() > reply_.winnings())) {
      harm->remark.phrases.push_back(
          speaker_.says("misses.also").with("idea", best_.mate_in() > 0 ? "mate" : "win"));
    }
    return *harm;
  }

  [[nodiscard]] Account piece_taken() const {
    const Move reply = played_.move(1);
    const Phrase phrase = speaker_.says("allows.capture")
                              .with("how", "take")
                              .naming("actor", played_.board(1), reply.from())
                              .naming("target", played_.board(1), reply.to());
    return {"capture", {{phrase}, {arrow_for(reply, Mark::Tone::bad)}}, 2};
  }

  /// A move that takes what the best one does, by another way, has not missed it.
  [[nodiscard]] bool takes_the_same() const {
    const auto key = best_.key_capture();
    if (!key) return false;
    const Square square = best_.move(*key).victim_square();
    const auto own_key = played_.key_capture();
    return played_.takes_on(0, square) || (own_key && played_.takes_on(*own_key, square) &&
                                           best_.winnings() - played_.winnings() <= 1);
  }

  [[nodiscard]] std::optional<Account> missed() const {
    const auto miss = [](std::string_view idea, const Phrase& phrase) {
      return Account{.idea = idea, .remark = {{phrase}}, .is_missed = true};
    };
    if (best_.mate_in() > 0) {
      return miss("mate", speaker_.says("misses.mate").with("count", best_.mate_in()));
    }
    const auto win = tell_win(best_, Stance::does, speaker_);
    if (!win || !accounts_for_fall(best_.winnings() - played_.winnings())) return std::nullopt;
    if (takes_the_same()) return std::nullopt;
    if (prelude_.is_known() && only_takes_back(best_, prelude_) &&
        best_.move(0).to() == prelude_.move.to()) {
      return miss("take_back", speaker_.says("misses.take_back"));
    }
    if (win->idea == "promotion") {
      if (played_.move(0).promotion()) return std::nullopt;
      return miss(win->idea, speaker_.says("misses.promotion"));
    }
    Sentence sentence = speaker_.says(played_.payoff() > 0 ? "misses.bigger_win" : "misses.win");
    return miss(win->idea, with_spoils(sentence, best_));
  }

  [[nodiscard]] Account changed_result() const {
    const std::string_view from_win = score_ == 0 ? "win_to_draw" : "win_to_loss";
    const Phrase change =
        speaker_.says("ending").with("change", best_score_ > 0 ? from_win : "draw_to_loss");
    auto miss = missed();
    if (!miss) return sample(change);
    miss->remark.phrases.push_back(change);
    return *miss;
  }

  /// With no sound reason, it says only what the scores say.
  [[nodiscard]] Account unexplained() const {
    const double before = winning_chances(best_score_);
    const double after = winning_chances(score_);
    std::string_view turn = "other";
    if (before >= 0.45 && after < 0.35) turn = "worse";
    if (before >= 0.65 && after >= 0.35 && after < 0.57) turn = "level";
    Account account = sample(speaker_.says("unsound").with("turn", turn));
    account.idea = no_reason;
    if (played_.length() > 1) account.remark.marks = {arrow_for(played_.move(1), Mark::Tone::bad)};
    return account;
  }

  /// The line speaks for itself.
  [[nodiscard]] Account sample(const Phrase& opening) const {
    Account account{.remark = {{opening}}, .plies = sample_length(played_)};
    if (played_.length() > 1) {
      account.remark.phrases.push_back(speaker_.says("sample").quoting(played_, 1, account.plies));
    }
    return account;
  }

  /// The best move, and what it does if that bears on why it is better.
  [[nodiscard]] Account alternative(const Account& reason) const {
    Account account{.remark = {{speaker_.says("better").quoting(best_, 0, 1)}},
                    .plies = sample_length(best_)};
    auto merit = tell_merit(best_, best_score_, prelude_, speaker_);
    const bool allows_mate = reason.idea == "mate" && !reason.is_missed;
    if (!merit || merit->weight < (allows_mate ? Weight::decisive : Weight::useful)) {
      account.remark.marks = {arrow_for(best_.move(0), Mark::Tone::good)};
      return account;
    }
    if (reason.remark.phrases.back().key.ends_with("win") &&
        merit->remark.phrases.back().key.ends_with("outcome")) {
      merit->remark.phrases.pop_back();
    }
    account.remark.append(merit->remark);
    if (merit->weight == Weight::decisive) account.plies = merit->plies;
    return account;
  }

  Speaker speaker_;
  Prelude prelude_;
  bool repeats_;
  Theory theory_;
  bool is_exact_;  ///< A score's sign is then the result with best play.
  Score score_;
  Score best_score_;
  Story played_;
  Story reply_;
  Story best_;
  Story reply_to_best_;
};

}  // namespace
}  // namespace coach

Explanation explain(const Position& position, const Comparison& lines, Voice voice) {
  return coach::Critic(position, lines, voice).explain();
}

}  // namespace parlour::chess
