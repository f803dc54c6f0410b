// The shape of the board: a ring of thirteen squares for each arm, and a column for each colour.
#pragma once

#include "games/ludo/rules/colour.hpp"
#include "games/ludo/rules/places.hpp"

namespace parlour::ludo {

constexpr int arm_length = 13;
constexpr int column_length = 5;
constexpr int longest_ring = most_arms * arm_length;
/// Home, on the largest board.
constexpr Progress furthest_place = longest_ring + column_length - 1;

/// Where the marks are on each arm, counted from its start square.
constexpr std::array globe_steps{0, 8};
constexpr std::array star_steps{5, 11};

template <Form F>
class Ring {
  using Set = BasicPlaces<F>;

 public:
  /// Pieces that `go_round` use the square behind their start, which others never reach.
  constexpr Ring(int arms, bool go_round)
      : arms_(arms),
        goes_round_(go_round),
        track_(Set::span(start_square, last_track_square()) |
               Set::of(behind_start).only_if(go_round)) {}

  [[nodiscard]] constexpr int arm_count() const { return F == Form::compact ? fewest_arms : arms_; }
  [[nodiscard]] constexpr bool goes_round() const { return F == Form::general && goes_round_; }
  [[nodiscard]] constexpr int ring_length() const { return arm_count() * arm_length; }
  [[nodiscard]] constexpr Progress last_track_square() const { return ring_length() - 2; }
  [[nodiscard]] constexpr Progress first_column_square() const { return ring_length() - 1; }
  [[nodiscard]] constexpr Progress home() const { return first_column_square() + column_length; }

  [[nodiscard]] constexpr Set track() const {
    return F == Form::compact ? Set::span(start_square, last_track_square()) : track_;
  }
  [[nodiscard]] constexpr Set column() const {
    return Set::span(first_column_square(), home() - 1);
  }

  [[nodiscard]] constexpr Colours colours() const { return Colours::first(arm_count()); }
  /// `corners` is from 0 to the number of arms.
  [[nodiscard]] constexpr Colour clockwise(Colour colour, int corners) const {
    return static_cast<Colour>(wrapped(static_cast<int>(colour) + corners, arm_count()));
  }
  /// How many corners clockwise it is from one colour to another.
  [[nodiscard]] constexpr int corners_between(Colour from, Colour to) const {
    return wrapped(static_cast<int>(to) - static_cast<int>(from) + arm_count(), arm_count());
  }
  /// On a board with an even number of arms.
  [[nodiscard]] constexpr Colour opposite(Colour colour) const {
    return clockwise(colour, arm_count() / 2);
  }

  /// How many squares clockwise from a colour's start one of its track places is.
  [[nodiscard]] constexpr int steps_to(Progress square) const {
    return F == Form::general && square == behind_start ? ring_length() - 1 : square;
  }
  /// The number of a track square for every colour alike, clockwise from 0 at Red's start.
  [[nodiscard]] constexpr int ring_square(Colour colour, Progress square) const {
    return wrapped(static_cast<int>(colour) * arm_length + steps_to(square), ring_length());
  }
  /// The track square that `owner` counts as `square`, as `viewer` counts it.
  [[nodiscard]] constexpr Progress as_counted_by(Colour viewer, Colour owner,
                                                 Progress square) const {
    const int lead = corners_between(viewer, owner) * arm_length;
    const int steps = wrapped(steps_to(square) + lead, ring_length());
    return steps == ring_length() - 1 ? behind_start : steps;
  }

  /// Those of these places that are on the track, as counted by the colour that starts `corners`
  /// corners earlier. Any that are off that colour's track are left out.
  [[nodiscard]] constexpr Set seen_from_behind(Set places, int corners) const {
    const int lead = corners * arm_length;
    Set squares = places.between(start_square, last_track_square());
    if (goes_round()) squares |= Set::of(steps_to(behind_start)).only_if(places.has(behind_start));
    Set seen = squares.advanced(lead) | squares.landed_on_from(ring_length() - lead);
    if (goes_round()) {
      seen = seen.without(behind_start) |
             Set::of(behind_start).only_if(seen.has(steps_to(behind_start)));
    }
    return seen & track();
  }

  /// The progress after so many steps, before any bounce. A piece that is `kept_out` of its column
  /// goes on round the ring, where the rules let it.
  [[nodiscard]] constexpr Progress count(Progress from, int steps, bool kept_out) const {
    if (!goes_round() || (!kept_out && from != behind_start)) return from + steps;
    const int counted = wrapped(steps_to(from) + steps, ring_length());
    return counted == ring_length() - 1 ? behind_start : counted;
  }

  /// How many squares clockwise it is from one track square to another.
  [[nodiscard]] constexpr int gap_between(Progress from, Progress to) const {
    const int gap = steps_to(to) - steps_to(from);
    return goes_round() && gap < 0 ? gap + ring_length() : gap;
  }

  /// The track squares from which a piece comes to this one in `steps` or fewer, up to a whole lap.
  [[nodiscard]] constexpr Set approaches_to(Progress square, int steps, bool kept_out) const {
    const int from_start = steps_to(square);
    const Set direct = Set::span(std::max(from_start - steps, start_square), from_start - 1);
    if (!goes_round()) return direct;
    if (square == behind_start) return direct.only_if(kept_out);
    const int lap = ring_length();
    const int first = std::clamp(from_start + lap - steps, from_start + 1, lap - 1);
    return direct | Set::of(behind_start).only_if(steps > from_start) |
           Set::span(first, last_track_square()).only_if(kept_out);
  }

  /// A count that goes past home comes back by what is left of it.
  [[nodiscard]] constexpr Progress after_bounce(Progress counted) const {
    return std::min(counted, 2 * home() - counted);
  }
  /// The highest count that ends inside the home column, after its bounce.
  [[nodiscard]] constexpr Progress longest_bounce() const { return home() + column_length; }

 private:
  /// For a number that is less than twice the limit. In the compact form the limit is a constant.
  static constexpr int wrapped(int number, int limit) {
    if constexpr (F == Form::compact) return static_cast<unsigned>(number) % limit;
    return number < limit ? number : number - limit;
  }

  int arms_;
  bool goes_round_;
  Set track_;
};

}  // namespace parlour::ludo
