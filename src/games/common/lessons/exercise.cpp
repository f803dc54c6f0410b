#include "games/common/lessons/exercise.hpp"

#include <algorithm>

#include "base/strings.hpp"
#include "games/common/actions.hpp"

namespace parlour::lessons {
namespace {

/// In `played`, where the opponent let its turn go by.
constexpr std::string_view waiting = "wait";

using Verdict = Outcome::Verdict;

bool is_roll(std::string_view action) {
  return action.starts_with("roll");
}

Finding first_miss(const Demands& demands, const Attempt& attempt) {
  for (const auto& [condition, wanted] : demands) {
    if (auto miss = condition.check(attempt, wanted)) return miss;
  }
  return std::nullopt;
}

Checked<Step> roll_or_move(Game& game, const std::string& action) {
  if (!is_roll(action)) return play_move(game, action);
  return read_roll(action, game.turn().dice).and_then([&](const std::vector<int>& dice) {
    return play_roll(game, dice);
  });
}

}  // namespace

Checked<Exercise> Exercise::resume(const Subject& subject, const Task& task,
                                   std::span<const std::string> played) {
  auto opened = subject.kind.open(task.setup);
  if (!opened) return pass_on(opened);
  Exercise exercise(subject, task, std::move(*opened));
  for (const std::string& action : task.before) {
    if (auto done = exercise.play(action); !done) return pass_on(done);
  }
  exercise.start_ = exercise.game_;
  exercise.seat_ = exercise.game_->turn().seat;
  exercise.played_.clear();
  for (std::size_t index = 0; index < played.size(); ++index) {
    if (auto done = exercise.play(played[index]); !done) {
      done.error().index = index;
      return pass_on(done);
    }
  }
  return exercise;
}

Checked<void> Exercise::play(const std::string& action) {
  const int seat = game_->turn().seat;
  if (action == waiting && seat != seat_ && task_->opponent == Opponent::waits) {
    if (auto waited = subject_->after_waiting(*game_)) {
      game_ = std::move(waited);
      played_.push_back(action);
      return {};
    }
  }
  auto next = game_->clone();
  const auto step = roll_or_move(*next, action);
  if (!step) return pass_on(step);
  if (seat == seat_) own_.push_back(*step);
  played_.push_back(step->action);
  Played played{seat, *step, {}};
  played.before = game_->position();
  steps_.push_back(std::move(played));
  game_ = std::move(next);
  return {};
}

void Exercise::play_while_legal(std::span<const std::string> actions) {
  for (const std::string& action : actions) {
    if (!play(action)) return;
  }
}

bool Exercise::let_opponent_reply() {
  if (!game_->result() && game_->turn().seat != seat_ && task_->opponent != Opponent::none) {
    if (task_->is_game()) {
      play_while_legal(std::array{game_->choose({.level = 1, .seed = seed_})});
    } else if (task_->opponent == Opponent::best || !play(std::string(waiting))) {
      play_while_legal(std::array{subject_->best_move(*game_)});
    }
  }
  const Turn turn = game_->turn();
  if (turn.seat != seat_ || turn.awaiting == Awaiting::nothing) return false;
  return turn.awaiting == Awaiting::move || task_->manner == Manner::face || next_roll();
}

void Exercise::start_again() {
  *this = resume(*subject_, *task_).value();
}

int Exercise::moves_left() const {
  const auto counted = task_->manner == Manner::face ? Step::Kind::roll : Step::Kind::move;
  return task_->within - static_cast<int>(std::ranges::count(own_, counted, &Step::kind));
}

std::optional<std::string> Exercise::next_roll() const {
  auto rolled = std::ranges::count(own_, Step::Kind::roll, &Step::kind);
  for (const std::string& action : task_->solution) {
    if (is_roll(action) && rolled-- == 0) return action;
  }
  return std::nullopt;
}

std::optional<std::string> Exercise::next_of_solution() const {
  const auto [own, next] = std::ranges::mismatch(own_, task_->solution, {}, &Step::action);
  if (own != own_.end() || next == task_->solution.end()) return std::nullopt;
  return *next;
}

std::vector<Played> Exercise::steps_since(const Exercise& earlier) const {
  return {steps_.begin() + std::ssize(earlier.steps_), steps_.end()};
}

Words Exercise::why_not(const Attempt& attempt, const Miss& miss) const {
  for (const auto& [name, demands] : task_->traps) {
    if (!first_miss(demands, attempt)) return task_->words("why_" + name);
  }
  return miss.why;
}

Outcome Exercise::answer_question(const std::string& given) const {
  const bool chooses = task_->manner == Manner::choose;
  if (chooses && std::ranges::count(task_->choices, given) == 0) {
    const Words why{"lesson.no_such_choice", {{"choice", printable(given)}}};
    return {Verdict::refused, {why}, {}, given};
  }
  const Attempt attempt{*start_, *game_, *game_, {}, given};
  const Finding miss = first_miss(task_->goal, attempt);
  if (!miss) return {Verdict::solved, {task_->words("done")}, {}, given};
  const Words why = chooses ? task_->words("why_" + given) : why_not(attempt, *miss);
  return {Verdict::wrong, {why}, {}, given};
}

Outcome Exercise::answer(const std::string& given) {
  Exercise tried = *this;
  if (task_->is_question()) {
    Outcome outcome = answer_question(given);
    if (outcome.verdict == Verdict::solved) play_while_legal(task_->then);
    outcome.steps = steps_since(tried);
    return outcome;
  }
  const bool dice_fall = is_roll(given) && task_->manner != Manner::face;
  if (auto done = tried.play(dice_fall ? next_roll().value_or(given) : given); !done) {
    return {Verdict::refused, {done.error().reason}, {}, given};
  }
  return judge(std::move(tried), given);
}

Outcome Exercise::judge(Exercise tried, const std::string& given) {
  const auto concluded = [&](Verdict verdict, std::vector<Words> said) {
    return Outcome{verdict, std::move(said), tried.steps_since(*this), given};
  };
  const auto kept = [&](Verdict verdict, std::vector<Words> said) {
    Outcome outcome = concluded(verdict, std::move(said));
    *this = tried;
    return outcome;
  };
  if (tried.own_.size() == own_.size()) return {Verdict::refused, {{"lesson.over"}}, {}, given};
  if (tried.own_.back().kind == Step::Kind::remark) return kept(Verdict::more, {});

  const Exercise moved = tried;
  const Attempt attempt{*start_, *game_, *moved.game_, moved.own_, given, moved.moves_left()};
  const auto refuted = [&](const Miss& miss) {
    tried.play_while_legal(miss.refutation);
    return concluded(Verdict::wrong, {why_not(attempt, miss)});
  };
  if (const Finding slip = first_miss(task_->always, attempt)) return refuted(*slip);
  const Finding miss = first_miss(task_->goal, attempt);
  if (!miss) {
    tried.play_while_legal(task_->then);
    return kept(Verdict::solved, {task_->words("done")});
  }
  if (attempt.moves_left > 0) {
    if (moved.game_->result()) return refuted(*miss);
    if (tried.let_opponent_reply()) return kept(Verdict::more, {});
    if (const auto result = tried.game_->result()) {
      Outcome lost = concluded(Verdict::wrong, {result->why});
      if (task_->is_game()) start_again();
      return lost;
    }
  }
  Outcome outcome = refuted(*miss);
  if (task_->within > 1 && attempt.moves_left <= 0) {
    outcome.said.push_back({"lesson.out_of_moves", {{"count", task_->within}}});
  }
  start_again();
  return outcome;
}

Outcome Exercise::show() {
  std::optional<std::string> right = next_of_solution();
  const auto works = [&] {
    return right && Exercise(*this).answer(*right).verdict <= Verdict::more;
  };
  bool found = works();
  if (!found && task_->opponent >= Opponent::best && !game_->result()) {
    right = subject_->best_move(*game_);
    found = task_->is_game() || works();
  }
  if (!found && !played_.empty()) {
    start_again();
    Outcome outcome = show();
    outcome.said = {{"lesson.from_the_start"}};
    return outcome;
  }
  Exercise tried = *this;
  if (!task_->is_question()) tried.play_while_legal(std::array{right.value()});
  return {Verdict::shown, {}, tried.steps_since(*this), right.value()};
}

}  // namespace parlour::lessons
