// One thread's search. Its steps are in root.cpp (deepening), tree.cpp (a node and its moves),
// pruning.cpp (what to skip), depths.cpp (what to shorten or extend), learning.cpp (what a node
// leaves for later ones), quiescence.cpp (the captures at the end) and line.cpp (playing a move,
// and judging where it leads).
#pragma once

#include "games/chess/engine/engine.hpp"
#include "games/chess/engine/evaluator.hpp"
#include "games/chess/engine/move_picker.hpp"
#include "games/chess/engine/tablebase.hpp"
#include "games/chess/engine/time_keeper.hpp"
#include "games/chess/engine/transpositions.hpp"

namespace parlour::chess {

class Searcher;

/// What the threads of one search share. Only the first of them reports and keeps the time.
struct SearchTeam {
  const SearchRequest& request;
  std::span<const std::unique_ptr<Searcher>> searchers;
  TimeKeeper time{request};
  SearchTables tables{request};
  std::atomic<bool> stopped = false;

  [[nodiscard]] std::uint64_t nodes() const;
};

class Searcher {
 public:
  Searcher(const EngineOptions& options, Transpositions& transpositions);

  /// Called for every thread before any of them runs.
  void prepare(SearchTeam& team);
  void deepen();
  void forget();

  [[nodiscard]] Analysis analysis() const;
  [[nodiscard]] std::uint64_t nodes() const { return nodes_.load(std::memory_order_relaxed); }

 private:
  struct RootMove {
    Move move;
    Score rank = -beyond_any_score;  ///< Its score in the latest search, if it was then the best.
    std::uint64_t nodes = 0;
    EngineLine line;
  };

  /// `principal` has an open window. The others expect to fail high (`cut`) or low (`all`).
  enum class Expect : std::uint8_t { principal, cut, all };

  struct Node {
    Frame& frame;
    Score alpha;
    Score beta;
    int depth;
    Expect expect;
    Transposition known;
    bool was_principal = false;
    bool improving = false;
    Score raw_evaluation = no_score;
    Score estimate = no_score;  ///< The evaluation, or a known score that is better founded.
    Score correction = 0;       ///< What earlier searches added to the evaluation.
    Score best = -beyond_any_score;
    Move best_move = Move::null();

    [[nodiscard]] bool is_principal() const { return expect == Expect::principal; }
    [[nodiscard]] bool is_root() const { return frame.ply == 0; }
    [[nodiscard]] bool is_excluding() const { return !frame.excluded.is_null(); }
    /// The shallower a search, the less its lead over beta is believed.
    void temper(int belief) {
      if (best <= beta || best >= overwhelming || beta <= -overwhelming) return;
      best = (best * belief + beta) / (belief + 1);
    }
    /// What a null-window search after one of its moves expects.
    [[nodiscard]] Expect reply() const { return expect == Expect::cut ? Expect::all : Expect::cut; }
  };

  struct Candidate {
    Move move;
    bool is_quiet;
    int history;
    int reduction;  ///< In parts of a half-move.
  };

  struct Extension {
    int plies = 0;
    std::optional<Score> cutoff;
  };

  static constexpr std::size_t most_tried = 32;
  using Tried = FixedList<Move, most_tried>;

  // root.cpp
  void search_line(int depth);
  void finish_lines(std::size_t lines);
  void note_root_move(const Node& node, Move move, Score score, std::uint64_t nodes);
  [[nodiscard]] bool is_open_at_root(Move move) const;
  [[nodiscard]] bool is_finished(int depth);
  [[nodiscard]] std::vector<EngineLine> best_lines() const;
  [[nodiscard]] bool is_leader() const { return team_->searchers.front().get() == this; }
  void check_limits();

  // tree.cpp
  [[nodiscard]] Score search(Frame& frame, Score alpha, Score beta, int depth, Expect expect);
  [[nodiscard]] Score search_node(Node& node);
  [[nodiscard]] Score search_moves(Node& node);
  [[nodiscard]] Score search_move(Node& node, const Candidate& candidate, int depth);
  [[nodiscard]] Score search_reduced(Node& node, const Candidate& candidate, int& depth);
  [[nodiscard]] std::optional<Score> recall(Node& node);

  // learning.cpp
  void learn_from_cutoff(const Node& node, const Tried& quiets, const Tried& noisies);
  void learn_from_recall(const Node& node);
  void learn_from_failure(const Node& node);
  void remember(const Node& node);
  [[nodiscard]] int bonus_for(int depth) const;
  [[nodiscard]] int malus_for(int depth) const;

  // line.cpp
  Frame& play(Frame& frame, Move move);
  [[nodiscard]] bool is_drawn(const Frame& frame) const;
  [[nodiscard]] static bool can_repeat(const Frame& frame);
  [[nodiscard]] std::optional<Score> consult_tables(const Frame& frame) const;
  [[nodiscard]] Score evaluate(const Frame& frame);
  void appraise(Node& node);
  void remember_evaluation(const Node& node);
  static void raise_best(Node& node, Move move, Score score);
  [[nodiscard]] Score draw_score() const { return static_cast<Score>(nodes() & 2) - 1; }

  // pruning.cpp
  [[nodiscard]] std::optional<Score> prune_node(const Node& node);
  [[nodiscard]] bool is_far_ahead(const Node& node) const;
  [[nodiscard]] std::optional<Score> try_razoring(const Node& node);
  [[nodiscard]] std::optional<Score> try_null_move(const Node& node);
  [[nodiscard]] std::optional<Score> try_good_captures(const Node& node);
  [[nodiscard]] bool is_hopeless(const Node& node, const Candidate& candidate,
                                 MovePicker& picker) const;
  [[nodiscard]] bool is_late(const Node& node, const Candidate& candidate) const;
  [[nodiscard]] bool is_futile(const Node& node, const Candidate& candidate, int depth) const;

  // depths.cpp
  void reconsider_last_move(Node& node);
  void reduce_if_unhinted(Node& node) const;
  [[nodiscard]] Candidate weigh(const Node& node, Move move) const;
  [[nodiscard]] bool extends_check(const Frame& frame, int depth) const;
  [[nodiscard]] Extension extension_for(const Node& node, const Candidate& candidate);
  [[nodiscard]] int reduction_for(const Node& node, const Candidate& candidate) const;

  // quiescence.cpp
  [[nodiscard]] Score quiesce(Frame& frame, Score alpha, Score beta, Expect expect);
  void search_captures(Node& node);

  [[nodiscard]] bool uses(Technique technique) const { return techniques_.has(technique); }

  static constexpr int blank_frames = 4;
  [[nodiscard]] Frame& root() { return frames_[blank_frames]; }

  const Generator& generator_ = fastest_generator();
  const EngineOptions options_;
  const Tuning tuning_;
  Transpositions& transpositions_;
  std::optional<NetEvaluator> net_;
  std::unique_ptr<MoveHistory> history_;
  std::unique_ptr<Corrections> corrections_;
  std::vector<Frame> frames_;

  SearchTeam* team_ = nullptr;
  Techniques techniques_;
  std::vector<Hash> hashes_;  ///< Of the game so far, and then of the line being searched.
  std::size_t root_index_ = 0;
  std::vector<RootMove> root_moves_;
  std::vector<EngineLine> finished_lines_;
  std::size_t line_index_ = 0;  ///< The root moves before this one head lines of their own.
  int root_depth_ = 0;
  int deepest_ply_ = 0;
  int no_pass_before_ply_ = 0;
  Doubt doubt_;
  Score average_score_ = 0;
  bool stopped_ = false;
  std::uint64_t next_check_ = 0;
  std::atomic<std::uint64_t> nodes_ = 0;
};

}  // namespace parlour::chess
