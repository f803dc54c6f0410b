// What an open table does unasked: it wakes for its deadlines, and has the computer play.
#pragma once

#include "host/context.hpp"
#include "table/schedule.hpp"

namespace parlour {

class OpenTable;

class Autoplay {
 public:
  Autoplay(Context& context, OpenTable& open)
      : context_(context), open_(open), in_charge_(!context.is_shared) {}

  /// Sets the computer thinking if its turn is due, and an alarm for whatever is due next.
  void plan();
  /// For when the store has failed, and so nothing can be planned.
  void try_again_soon();
  void cancel();
  [[nodiscard]] bool has_plans() const { return alarm_ || thought_; }
  /// Whether no other server wrote the latest event.
  void set_in_charge(bool in_charge) { in_charge_ = in_charge; }

 private:
  struct Thought {
    int play_version;
    By by;
    std::stop_source stop;  ///< Ends the search, with the best move so far.
  };

  [[nodiscard]] std::optional<ComputerTurn> next_turn() const;
  /// Whether the table still stands where the present thought began.
  [[nodiscard]] bool is_thought_wanted(const std::optional<ComputerTurn>& turn) const;
  Async<void> play(std::shared_ptr<OpenTable> open, ComputerTurn turn);
  Async<Ask> think(ComputerTurn turn, std::stop_source stop);

  Context& context_;
  OpenTable& open_;
  bool in_charge_;
  Loop::Alarm alarm_;
  std::shared_ptr<Thought> thought_;
};

}  // namespace parlour
