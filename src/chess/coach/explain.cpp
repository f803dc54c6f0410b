#include "chess/coach/explain.hpp"

#include "chess/coach/blows.hpp"
#include "chess/coach/merits.hpp"
#include "chess/coach/safety.hpp"
#include "chess/coach/tactics.hpp"
#include "chess/rules/moves.hpp"

namespace parlour::chess {
namespace coach {
namespace {

/// How much of a line is shown when it proves nothing in particular.
constexpr int plies_of_a_sample = 5;

class Critic {
 public:
  Critic(const Position& position, const Comparison& lines, Voice voice)
      : speaker_{position.turn(), voice},
        prelude_{lines.previous, lines.previous_victim},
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
    const bool is_at_fault = explanation.verdict >= Verdict::inaccuracy;
    const Account reason = is_at_fault ? fault() : merit();
    explanation.reason = reason.remark;
    explanation.line = played_.moves(reason.plies);
    if (!is_at_fault || played_.mate_in() > 0 || played_.payoff() > 0 || score_ > 0) {
      explanation.motifs = motifs_in(played_, only_takes_back(played_, prelude_));
    }
    if (!is_at_fault) return explanation;

    if (reply_.mate_in() > 0 || reply_.payoff() > 0) {
      explanation.allows =
          motifs_in(reply_, played_.takes(0) && reply_.takes_on(1, played_.move(0).to()));
    }
    const auto better = tell_merit(best_, best_score_, prelude_, speaker_);
    explanation.better.phrases.push_back(speaker_.says("better").quoting(best_, 0, 1));
    explanation.better.append(
        better ? better->remark : Remark{.marks = {arrow_for(best_.move(0), Mark::Tone::good)}});
    explanation.better_line = best_.moves(better ? better->plies : plies_of_a_sample);
    return explanation;
  }

 private:
  /// To give a piece away is never called good, however won or lost the game is.
  [[nodiscard]] Verdict verdict() const {
    const Verdict verdict = verdict_for(best_score_, score_);
    const bool gives_away = !is_mate(score_) && best_score_ - score_ >= worth(Piece::pawn) &&
                            reply_.payoff() <= 3 && needless_loss() >= points(Piece::knight);
    return gives_away ? std::max(verdict, Verdict::inaccuracy) : verdict;
  }

  [[nodiscard]] int needless_loss() const { return reply_.winnings() - reply_to_best_.winnings(); }

  /// Whether so many points are a fair part of what the move threw away. A pawn is no reason for a
  /// lost game.
  [[nodiscard]] bool accounts_for_fall(int points) const {
    return points > 1 || (points == 1 && best_score_ - score_ <= 3 * worth(Piece::pawn));
  }

  [[nodiscard]] Account merit() const {
    if (reply_.mate_in() > 0) {
      const Phrase phrase = speaker_.says("lost_anyway").with("count", reply_.mate_in());
      return {.remark = {{phrase}}, .plies = reply_.length()};
    }
    const auto account = tell_merit(played_, score_, prelude_, speaker_);
    return account ? *account : sample("sound");
  }

  [[nodiscard]] Account fault() const {
    if (auto mate = tell_mate(reply_, Stance::allows, speaker_)) return *mate;
    if (auto draw = tell_draw(reply_, score_, "allows.draw", speaker_)) return *draw;
    const auto loss = accounts_for_fall(needless_loss())
                          ? tell_win(reply_, Stance::allows, speaker_)
                          : std::nullopt;
    const auto miss = missed();
    if (!loss) return miss ? *miss : sample("unsound");
    if (!miss || (best_.mate_in() == 0 && best_.winnings() <= reply_.winnings())) return *loss;
    Account both = *loss;
    both.remark.append(miss->remark);
    return both;
  }

  [[nodiscard]] std::optional<Account> missed() const {
    if (best_.mate_in() > 0) {
      return Account{.remark = {{speaker_.says("misses.mate").with("count", best_.mate_in())}}};
    }
    if (!accounts_for_fall(best_.winnings() - played_.winnings()) || best_.payoff() == 0 ||
        !tell_win(best_, Stance::does, speaker_)) {
      return std::nullopt;
    }
    if (only_takes_back(best_, prelude_)) {
      return Account{.remark = {{speaker_.says("misses.take_back")}}};
    }
    Sentence sentence = speaker_.says("misses.win");
    return Account{.remark = {{with_spoils(sentence, best_)}}};
  }

  /// With no sound reason, the line speaks for itself.
  [[nodiscard]] Account sample(std::string_view key) const {
    Account account{.remark = {{speaker_.says(key)}}, .plies = plies_of_a_sample};
    if (played_.length() == 1) return account;
    account.remark.phrases.push_back(speaker_.says("sample").quoting(played_, 1, account.plies));
    if (key == "unsound") account.remark.marks = {arrow_for(played_.move(1), Mark::Tone::bad)};
    return account;
  }

  Speaker speaker_;
  Prelude prelude_;
  Score score_;
  Score best_score_;
  Story played_;
  Story reply_;
  Story best_;
  Story reply_to_best_;
};

}  // namespace
}  // namespace coach

EngineLine line_of(const Position& position, Move move, const Analysis& after) {
  if (after.lines.empty()) return {{move}, is_checkmate(position.after(move)) ? mate_score - 1 : 0};
  EngineLine line = after.lines.front();
  line.moves.insert(line.moves.begin(), move);
  line.score = -line.score;
  if (is_mate(line.score)) line.score += line.score > 0 ? -1 : 1;
  return line;
}

Explanation explain(const Position& position, const Comparison& lines, Voice voice) {
  return coach::Critic(position, lines, voice).explain();
}

}  // namespace parlour::chess
