#include "games/chess/insights/own_openings.hpp"

#include <algorithm>
#include <cmath>

#include "base/sort.hpp"
#include "games/chess/rules/moves.hpp"

namespace parlour::chess {
namespace {

constexpr int fewest_games_for_score = 10;
constexpr std::size_t latest_games_shown = 5;

/// By two standard errors of the difference. A game's points vary by a half at most.
bool scores_worse(const Record& part, const Record& whole) {
  const Record rest{.won = whole.won - part.won,
                    .drawn = whole.drawn - part.drawn,
                    .lost = whole.lost - part.lost};
  if (std::min(part.decided(), rest.decided()) < fewest_games_for_score) return false;
  return *rest.score() - *part.score() > std::sqrt(1.0 / part.decided() + 1.0 / rest.decided());
}

std::span<const Move> moves_to_family(const OwnGame& game) {
  Position position = game.line.start;
  std::size_t plies = 0;
  for (const Move move : game.line.moves) {
    position.play_unchecked(move);
    ++plies;
    const Opening* opening = opening_at(position);
    if (opening != nullptr && opening->family() == game.opening->family()) break;
  }
  return std::span(game.line.moves).first(plies);
}

const OwnMisstep* misstep_at(const OwnGame& game, std::size_t ply) {
  const auto found = std::ranges::find(game.missteps, ply, &OwnMisstep::ply);
  return found == game.missteps.end() ? nullptr : &*found;
}

/// Counts moves by the positions before and after them.
class RepeatedMoves {
 public:
  void add(const OwnGame& game, std::size_t ply) {
    const auto [place, is_new] =
        places_.try_emplace({game.path[ply], game.path[ply + 1]}, moves_.size());
    if (is_new) moves_.push_back({&game, ply});
    RepeatedMove& move = moves_[place->second];
    move.record.add(game);
    if (const OwnMisstep* misstep = misstep_at(game, ply)) {
      move.cost += misstep->lost;
      if (move.better.is_null()) move.better = misstep->better;
    }
  }

  /// Those that were made twice or more, with the greatest `key` first.
  template <typename Key>
  std::vector<RepeatedMove> sorted_by(Key key) && {
    std::erase_if(moves_, [](const RepeatedMove& move) { return move.record.games < 2; });
    std::ranges::sort(moves_, std::greater(), [&](const RepeatedMove& move) {
      return std::pair(key(move), move.latest->path[move.ply + 1]);
    });
    return std::move(moves_);
  }

 private:
  std::map<std::pair<Hash, Hash>, std::size_t> places_;
  std::vector<RepeatedMove> moves_;
};

}  // namespace

std::vector<FamilyPlayed> families_of(OwnGames games) {
  std::map<std::pair<std::string_view, Colour>, FamilyPlayed> by_name;
  std::array<Record, 2> by_colour;
  for (const OwnGame* game : games) {
    by_colour[index_of(game->colour)].add(*game);
    if (game->opening == nullptr) continue;
    const std::string_view name = game->opening->family();
    FamilyPlayed& family = by_name[{name, game->colour}];
    if (family.name.empty()) family = {name, game->colour, {}, moves_to_family(*game)};
    family.record.add(*game);
  }
  std::vector<FamilyPlayed> families;
  for (auto& [key, family] : by_name) {
    family.is_weak = scores_worse(family.record, by_colour[index_of(family.colour)]);
    families.push_back(family);
  }
  sort_greatest_first(families, [](const FamilyPlayed& family) { return family.record.games; });
  return families;
}

std::vector<RepeatedMove> costly_moves_of(OwnGames games, std::size_t most) {
  RepeatedMoves repeated;
  for (const OwnGame* game : games) {
    for (const OwnMisstep& misstep : game->missteps) {
      if (misstep.ply + 1 < game->path.size()) repeated.add(*game, misstep.ply);
    }
  }
  auto moves = std::move(repeated).sorted_by([](const RepeatedMove& move) { return move.cost; });
  moves.resize(std::min(moves.size(), most));
  return moves;
}

std::vector<RepeatedMove> departures_of(OwnGames games, std::size_t most) {
  RepeatedMoves repeated;
  for (const OwnGame* game : games) {
    if (game->leaves_theory) repeated.add(*game, *game->leaves_theory);
  }
  std::vector<RepeatedMove> departures;
  for (const RepeatedMove& move :
       std::move(repeated).sorted_by([](const RepeatedMove& each) { return each.record.games; })) {
    if (departures.size() == most) break;
    if (!theory_moves_in(move.latest->position_at(move.ply)).empty()) departures.push_back(move);
  }
  return departures;
}

std::vector<Move> theory_moves_in(const Position& position) {
  std::vector<Move> moves;
  for (const Move move : legal_moves(position)) {
    if (theory_of(position, move) == Theory::listed) moves.push_back(move);
  }
  return moves;
}

Crossroads crossroads_at(OwnGames games, Colour colour, const Position& position) {
  Crossroads here;
  for (const OwnGame* game : games) {
    if (game->colour != colour) continue;
    const auto found = std::ranges::find(game->path, position.hash());
    if (found == game->path.end()) continue;
    const auto ply = static_cast<std::size_t>(found - game->path.begin());
    here.record.add(*game);
    if (here.latest.size() < latest_games_shown) here.latest.emplace_back(game, ply);
    if (ply + 1 == game->path.size()) continue;

    const Move move = game->line.moves[ply];
    auto played = std::ranges::find(here.moves, move, &MovePlayed::move);
    if (played == here.moves.end()) played = here.moves.insert(played, {move});
    played->record.add(*game);
    played->reviewed += game->is_reviewed ? 1 : 0;
    if (const OwnMisstep* misstep = misstep_at(*game, ply)) {
      if (played->faults++ == 0) played->latest_fault = misstep;
    }
  }
  sort_greatest_first(here.moves, [](const MovePlayed& move) { return move.record.games; });
  return here;
}

}  // namespace parlour::chess
