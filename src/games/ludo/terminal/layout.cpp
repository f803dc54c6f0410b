#include "games/ludo/terminal/layout.hpp"

namespace parlour::ludo {

Layout::Lie Layout::lie_of(Colour colour) const {
  const int corner = ring_.corners_between(nearest_, colour);
  if (is_cross()) return {0, static_cast<Heading>(corner)};
  using enum Heading;
  constexpr std::array<Lie, most_arms> in_rows{
      {{1, up}, {-4, up}, {6, down}, {1, down}, {-4, down}, {6, up}}};
  // Five arms leave the middle of the far row empty.
  return in_rows.at(ring_.arm_count() == 5 && corner >= 3 ? corner + 1 : corner);
}

Spot Layout::on_arm(Colour colour, Spot spot) const {
  const Lie lie = lie_of(colour);
  spot.x += lie.sideways;
  for (int turns = static_cast<int>(lie.heading); turns > 0; --turns) spot = {-spot.y, spot.x};
  return spot;
}

Spot Layout::spot_of(Colour colour, Progress place) const {
  if (place > ring_.last_track_square()) return on_arm(colour, {0, ring_.home() + 1 - place});
  const int square = ring_.ring_square(colour, place);
  const auto arm = static_cast<Colour>(square / arm_length);
  const int steps = square % arm_length;
  // From a start square the track runs in to the middle, then out along the next arm and over its
  // tip.
  if (steps <= 4) return on_arm(arm, {-1, 6 - steps});
  return on_arm(ring_.clockwise(arm, 1), steps <= 10 ? Spot{1, steps - 3} : Spot{11 - steps, 7});
}

Heading Layout::heading_of(Colour colour) const {
  return lie_of(colour).heading;
}

Yard Layout::yard_of(Colour colour) const {
  const Spot inner = on_arm(colour, {-2, is_cross() ? 2 : 3});
  const Spot outer = on_arm(colour, {is_cross() ? -7 : -3, 7});
  Yard yard{.left = std::min(inner.left(), outer.left()),
            .top = std::min(inner.row(), outer.row()),
            .width = std::abs(inner.left() - outer.left()) + pitch,
            .height = std::abs(inner.row() - outer.row()) + 1};
  for (int piece = 0; Yard::Place & place : yard.places) {
    place = is_cross() ? Yard::Place{yard.left + 5 + piece % 2 * 5, yard.top + 2 + piece / 2}
                       : Yard::Place{yard.left + 1, std::max(yard.top, 1) + piece};
    ++piece;
  }
  return yard;
}

std::vector<Link> Layout::links() const {
  constexpr Progress last_on_arm = 4;
  std::vector<Link> links;
  for (const Colour colour : ring_.colours()) {
    Spot spot = spot_of(colour, last_on_arm);
    const Spot next = spot_of(colour, last_on_arm + 1);
    const auto step = [&] {
      int& along = spot.x != next.x ? spot.x : spot.y;
      along += spot < next ? 1 : -1;
    };
    for (step(); spot != next; step()) {
      const Heading sideways = spot.x < next.x ? Heading::right : Heading::left;
      const Heading across = spot.y < next.y ? Heading::down : Heading::up;
      links.push_back({spot, spot.x != next.x ? sideways : across});
    }
  }
  return links;
}

}  // namespace parlour::ludo
