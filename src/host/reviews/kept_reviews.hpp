// A table's review, which is searched for once and then kept in the store beside its game.
#pragma once

#include "games/common/insights.hpp"
#include "host/context.hpp"
#include "table/table.hpp"

namespace parlour {

/// Null for a game whose reviews are not kept.
[[nodiscard]] const Insights* insights_of(const GameKind& kind);

/// As `Insights` takes it.
[[nodiscard]] Checked<Json> game_for_review(const TableState& state);

class KeptReviews {
 public:
  explicit KeptReviews(Context& context) : context_(context), turn_ended_(context.world.loop) {}

  struct Asker {
    std::string name;
    Lane lane = Lane::long_question;
    std::stop_token stop;
  };

  /// The review from that move on, as soon as there is any of it; with no `from`, the whole. Null
  /// for a game whose reviews are not kept.
  Async<Checked<Json>> show(std::string id, std::optional<std::size_t> from, Asker asker);

  /// Searches for a few seconds at most. Gives the game's digest once its review is whole.
  Async<Checked<std::optional<std::string>>> take_further(std::string id, Asker asker);

 private:
  struct Work {
    const GameKind* kind = nullptr;
    Json game;
    bool is_imported = false;
    std::string kept;
    std::optional<std::string> digest;
  };

  /// One at a time works on a table's review, so that no move is searched twice.
  Async<Finally> take_turn(std::string id);
  Async<Checked<Work>> read(std::string id, std::string asker);
  Async<Checked<void>> search(Work& work, const Asker& asker);
  Async<Checked<void>> keep(std::string id, std::string review);

  Context& context_;
  std::set<std::string> in_hand_;
  WaitList turn_ended_;
};

}  // namespace parlour
