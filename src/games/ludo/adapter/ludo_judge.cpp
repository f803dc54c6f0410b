#include "games/ludo/adapter/ludo_game.hpp"

#include <algorithm>

#include "games/common/judge.hpp"
#include "games/ludo/adapter/opening.hpp"
#include "games/ludo/adapter/rules_json.hpp"
#include "games/ludo/review/appraisal.hpp"
#include "games/ludo/rules/notation.hpp"

namespace parlour::ludo {
namespace {

class LudoJudge final : public Judge {
 public:
  LudoJudge(const Rules& rules, Seating seating) : rules_(rules), seating_(std::move(seating)) {}

  std::vector<Contestant> contestants() const override {
    std::vector<Contestant> all;
    for (const Colour colour : seating_) {
      const auto first = std::ranges::find_if(
          seating_, [&](Colour other) { return !rules_.are_opponents(colour, other); });
      all.push_back({std::string(name_of(colour)), static_cast<int>(first - seating_.begin())});
    }
    return all;
  }

  bool is_exact() const override { return false; }

  Prospects prospects(const Json& position) const override {
    const Match match(rules_, read_stored_position(rules_, position, seating_));
    Prospects prospects{.chances = by_seat(appraise(match)),
                        .decided = is_decided(rules_, match.position())};
    if (prospects.decided) return prospects;
    if (match.moves().empty()) {
      prospects.average_roll = by_seat(appraise_rolls(match));
      return prospects;
    }
    for (const RatedMove& rated : appraise_moves(match)) {
      prospects.moves.push_back({write_move(rated.move), rated.chances[match.mover()]});
    }
    return prospects;
  }

 private:
  [[nodiscard]] std::vector<double> by_seat(const Chances& chances) const {
    std::vector<double> listed(seating_.size());
    std::ranges::transform(seating_, listed.begin(), [&](Colour one) { return chances[one]; });
    return listed;
  }

  Rulebook rules_;
  Seating seating_;
};

}  // namespace

Checked<std::unique_ptr<Judge>> open_judge(const Setup& setup) {
  const auto rules = read_rules(setup.rules);
  if (!rules) return pass_on(rules);
  const auto opening = read_opening(Rulebook(*rules), setup);
  if (!opening) return pass_on(opening);
  return std::make_unique<LudoJudge>(*rules, opening->seating);
}

}  // namespace parlour::ludo
