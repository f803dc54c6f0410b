#pragma once

#include <array>

#include "games/ludo/rules/arrivals.hpp"

namespace parlour::ludo {

constexpr bool has_compact_form(const Rules& rules) {
  return rules.arms == fewest_arms && rules.capture_to_go_home == CaptureToGoHome::no &&
         !(rules.teams && rules.partner_rolls);
}

/// The rules, with what follows from them worked out once, so that play looks it up.
template <Form F>
class BasicRulebook : public Rules, public Ring<F> {
  using Set = BasicPlaces<F>;

 public:
  explicit constexpr BasicRulebook(const Rules& rules)
      : Rules(rules),
        Ring<F>(rules.arms, rules.capture_to_go_home == CaptureToGoHome::go_round),
        arrivals_(&arrivals_under(rules)),
        globes_(on_every_arm(globe_steps).only_if(has_globes())),
        block_squares_(this->track().only_if(blocks)),
        no_passing_(this->column().only_if(!column_jumping)) {
    for (int die = 1; die <= 6; ++die) {
      could_use_[die - 1] = with_room_for(die) | Set::of(in_base).only_if(enters_on(die));
    }
  }

  /// Whether a colour is kept out of its column until it has captured.
  [[nodiscard]] constexpr bool needs_capture() const {
    return F == Form::general && capture_to_go_home != CaptureToGoHome::no;
  }
  /// Whether pieces that are kept out stop at the foot of their column.
  [[nodiscard]] constexpr bool waits() const { return needs_capture() && !this->goes_round(); }
  [[nodiscard]] constexpr bool has_partner_rolls() const {
    return F == Form::general && teams && partner_rolls;
  }

  /// The first colour, from red, of those that win together.
  [[nodiscard]] constexpr Colour team_of(Colour colour) const {
    return teams ? std::min(colour, this->opposite(colour)) : colour;
  }
  /// A colour, and its partner if it has one.
  [[nodiscard]] constexpr Colours team_with(Colour colour) const {
    Colours team;
    team.add(colour);
    team.add_if(this->opposite(colour), teams);
    return team;
  }
  [[nodiscard]] constexpr bool are_opponents(Colour one, Colour other) const {
    return (one != other) & !(teams & (this->opposite(one) == other));
  }

  /// The squares that protect whoever stands on them.
  [[nodiscard]] constexpr Set globes() const { return globes_; }
  [[nodiscard]] constexpr Set stars() const {
    return on_every_arm(star_steps).only_if(has_stars());
  }
  /// Where two pieces of one colour make a block.
  [[nodiscard]] constexpr Set block_squares() const { return block_squares_; }
  /// Where a piece may not be passed by another of its colour.
  [[nodiscard]] constexpr Set no_passing() const { return no_passing_; }

  /// The places from which a count of `steps` ends on home at most, or bounces within the column.
  [[nodiscard]] constexpr Set with_room_for(int steps) const {
    const int furthest = finish == Finish::bounce ? this->longest_bounce() : this->home();
    return Set::span(start_square, std::min(furthest - steps, this->home() - 1));
  }
  /// Those with room for this die, and the base if it brings a piece out.
  [[nodiscard]] constexpr Set could_use(int die) const { return could_use_[die - 1]; }

  [[nodiscard]] constexpr decltype(auto) arrival(Progress counted, bool kept_out) const {
    if constexpr (F == Form::compact) {
      return (*arrivals_)[counted];
    } else {
      return arrival_at<F>(*this, *this, counted, kept_out);
    }
  }

 private:
  [[nodiscard]] constexpr Set on_every_arm(std::array<int, 2> steps) const {
    Set squares;
    for (int arm = 0; arm < this->arm_count(); ++arm) {
      squares = squares.advanced(arm_length) | Set::of(steps[0], steps[1]);
    }
    return squares;
  }

  const CompactArrivals* arrivals_;
  Set globes_;
  Set block_squares_;
  Set no_passing_;
  std::array<Set, 6> could_use_{};
};

using Rulebook = BasicRulebook<Form::general>;

}  // namespace parlour::ludo
