// Reviews each household's games in the background, the newest first. What is done and what is left
// are both in the store, so a restart loses no more than the search that was under way.
#pragma once

#include <deque>

#include "host/households/households.hpp"
#include "host/reviews/digests.hpp"

namespace parlour {

class Reviews {
 public:
  /// Soon takes up the work that an earlier run left.
  Reviews(Context& context, Households& households);

  [[nodiscard]] KeptReviews& kept() { return kept_; }

  /// The household may have games that are not yet reviewed.
  void wake(const std::string& household);
  /// The person's games as far as they are digested. It wakes the work on the rest.
  Async<Checked<std::shared_ptr<const Digests::Selected>>> games_of(const Member& member,
                                                                    std::string person,
                                                                    std::string game);
  [[nodiscard]] bool is_waiting_for_play() const {
    return context_.world.loop.steady_time() < quiet_from_;
  }

 private:
  /// Games that a few searches share among them.
  struct Batch {
    std::string household;
    std::deque<GameToDigest> games;
    int helpers = 0;
    bool has_failed = false;
  };

  Async<Checked<std::shared_ptr<Digests>>> digests_of(std::string household);
  Async<void> resume();
  Async<void> work_through_queue();
  /// False if there was nothing to do.
  Async<Checked<bool>> do_some(std::string household);
  Async<Checked<void>> read_games(std::string household, std::vector<GameToDigest> games);
  Async<void> help_with(Batch& batch);
  Async<Checked<void>> review(std::string household, GameToDigest game);
  Async<void> give_way_to_play();
  Async<Checked<void>> store_digests(std::string household, std::vector<Entry> entries);
  Async<void> mark(std::string household, bool has_work);

  struct InMemory {
    std::shared_ptr<Digests> digests;
    Moment last_use;
  };

  Context& context_;
  Households& households_;
  KeptReviews kept_;
  std::map<std::string, InMemory> in_memory_;
  std::deque<std::string> queue_;  ///< Households, which take turns. The first is being served.
  std::set<std::string> woken_;    ///< Since their last turn began.
  bool is_working_ = false;
  WaitList helper_ended_;
  Moment quiet_from_ = Moment::min();
  std::int64_t events_seen_ = 0;
  Loop::Alarm resuming_;
};

}  // namespace parlour
