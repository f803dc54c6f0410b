// One learner's go at one task, played through the game's own rules.
#pragma once

#include "games/common/lessons/course.hpp"

namespace parlour::lessons {

struct Played {
  int seat = 0;
  Step step;
  Json before;  ///< The position that it was played from.
};

struct Outcome {
  /// `more` is right so far. A `refused` try is against the rules, and a `wrong` one is not.
  enum class Verdict : std::uint8_t { solved, more, wrong, refused, shown };

  Verdict verdict = Verdict::more;
  std::vector<Words> said;
  /// What to show moving. The exercise keeps these steps only if it is `solved` or wants `more`.
  std::vector<Played> steps;
  std::string answer;
};

class Exercise {
 public:
  /// `played` is what `played()` gave before. The subject and the task must outlive it.
  [[nodiscard]] static Checked<Exercise> resume(const Subject& subject, const Task& task,
                                                std::span<const std::string> played = {});

  /// Makes a gentle opponent play differently.
  void vary(std::uint64_t seed) { seed_ = seed; }

  /// A wrong try is taken back, and so is everything if the task can no longer be done in time.
  Outcome answer(const std::string& given);
  /// A right answer, which is not played. It starts again if it knows none from here.
  Outcome show();

  [[nodiscard]] const Game& game() const { return *game_; }
  [[nodiscard]] int seat() const { return seat_; }
  /// Both sides' actions since the task began.
  [[nodiscard]] const std::vector<std::string>& played() const { return played_; }
  /// The same as steps, after those that set the scene.
  [[nodiscard]] const std::vector<Played>& steps() const { return steps_; }
  [[nodiscard]] int moves_left() const;

 private:
  Exercise(const Subject& subject, const Task& task, std::shared_ptr<const Game> game)
      : subject_(&subject), task_(&task), game_(std::move(game)) {}

  Checked<void> play(const std::string& action);
  void play_while_legal(std::span<const std::string> actions);
  /// Whether the learner has another go.
  bool let_opponent_reply();
  void start_again();

  [[nodiscard]] std::optional<std::string> next_roll() const;
  [[nodiscard]] std::optional<std::string> next_of_solution() const;
  [[nodiscard]] std::vector<Played> steps_since(const Exercise& earlier) const;
  [[nodiscard]] Words why_not(const Attempt& attempt, const Miss& miss) const;
  [[nodiscard]] Outcome answer_question(const std::string& given) const;
  Outcome judge(Exercise tried, const std::string& given);

  const Subject* subject_;
  const Task* task_;
  std::shared_ptr<const Game> game_;
  std::shared_ptr<const Game> start_;
  int seat_ = -1;
  std::uint64_t seed_ = 0;
  std::vector<std::string> played_;
  std::vector<Played> steps_;
  std::vector<Step> own_;
};

}  // namespace parlour::lessons
