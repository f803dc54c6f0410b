#include "host/people/game_list.hpp"

namespace parlour {
namespace {

std::optional<GameOutcome> outcome_at(const SharedGame& game, std::size_t seat) {
  if (!game.decided) return std::nullopt;
  return game.seats[seat].won ? GameOutcome::won
         : game.is_drawn()    ? GameOutcome::drawn
                              : GameOutcome::lost;
}

bool has_opponent(const PlacedGame& game, std::size_t seat, const std::string& opponent) {
  for (std::size_t other = 0; other < game.seats.size(); ++other) {
    const SharedGame::Player& player = game.seats[other];
    const bool is_computer = player.kind == SeatKind::computer;
    const bool fits = is_computer ? opponent == "computer"
                                  : opponent == game.people[other] || opponent == player.name_key;
    if (other != seat && fits) return true;
  }
  return false;
}

/// The ids of the indexes that a game is in.
std::set<std::string> holders_of_game(const PlacedGame& game) {
  std::set<std::string> holders(game.people.begin(), game.people.end());
  holders.emplace();
  return holders;
}

}  // namespace

bool GameFilter::takes(const PlacedGame& one) const {
  if (!game.empty() && one.game != game) return false;
  if (among && !among->contains(one.id)) return false;
  if (standing.value_or(one.standing) != one.standing) return false;
  for (std::size_t seat = 0; seat < one.seats.size(); ++seat) {
    if (one.people[seat] == person && (side.empty() || one.seats[seat].side == side) &&
        (!outcome || outcome == outcome_at(one, seat)) &&
        (opponent.empty() || has_opponent(one, seat, opponent))) {
      return true;
    }
  }
  return person.empty();
}

void GameList::catch_up(std::vector<News> news, const Household& household) {
  if (std::exchange(naming_version_, household.naming_version()) != household.naming_version()) {
    indexes_.clear();
    scores_.reset();
    for (auto& one : games_) place(one.second, household);
  }
  for (News& one : news) {
    if (one.sequence <= version_) continue;
    version_ = one.sequence;
    take(std::move(one), household);
  }
}

void GameList::take(News news, const Household& household) {
  bool is_scored = false;
  if (const auto old = games_.find(news.id); old != games_.end()) {
    const PlacedGame& was = old->second;
    is_scored = was.decided.has_value();
    const bool scores_alike = news.game && news.game->decided == was.decided &&
                              news.game->seats == was.seats && news.game->standing == was.standing;
    if (is_scored && !scores_alike) scores_.reset();
    unplace(was);
    games_.erase(old);
  }
  if (!news.game) return;
  PlacedGame& game = games_[news.id] = {std::move(*news.game)};
  place(game, household);
  if (!scores_ || is_scored || !game.decided) return;
  const ListPlace ended{*game.decided, game.id};
  if (ended < std::exchange(last_scored_, ended)) return scores_.reset();
  scores_->add(game);
}

void GameList::place(PlacedGame& game, const Household& household) {
  game.people.clear();
  for (const SharedGame::Player& player : game.seats) {
    game.people.push_back(player.held ? household.person_at(*player.held, player.name_key) : "");
  }
  for (const std::string& holder : holders_of_game(game)) {
    Index& index = indexes_[holder];
    (game.standing == Standing::in_play ? index.in_play : index.over)[{game.latest, game.id}] =
        &game;
    ++index.counts.at(static_cast<std::size_t>(game.standing));
  }
}

void GameList::unplace(const PlacedGame& game) {
  for (const std::string& holder : holders_of_game(game)) {
    Index& index = indexes_[holder];
    index.in_play.erase({game.latest, game.id});
    index.over.erase({game.latest, game.id});
    --index.counts.at(static_cast<std::size_t>(game.standing));
  }
}

const GameList::Index& GameList::index_of(const std::string& person) const {
  static const Index none;
  const auto found = indexes_.find(person);
  return found == indexes_.end() ? none : found->second;
}

const PlacedGame* GameList::find(const std::string& id) const {
  const auto found = games_.find(id);
  return found == games_.end() ? nullptr : &found->second;
}

std::vector<const PlacedGame*> GameList::in_play(const GameFilter& filter, std::size_t most) const {
  std::vector<const PlacedGame*> found;
  if (filter.standing.value_or(Standing::in_play) != Standing::in_play) return found;
  for (const auto& one : index_of(filter.person).in_play) {
    if (found.size() == most) break;
    if (filter.takes(*one.second)) found.push_back(one.second);
  }
  return found;
}

std::vector<const PlacedGame*> GameList::over(const GameFilter& filter,
                                              const std::optional<ListPlace>& after,
                                              std::size_t most) const {
  std::vector<const PlacedGame*> found;
  if (filter.standing == Standing::in_play) return found;
  const auto& index = index_of(filter.person).over;
  const ListPlace latest{filter.to, "~"};
  for (auto one = index.upper_bound(std::min(latest, after.value_or(latest)));
       one != index.end() && one->first.first >= filter.from && found.size() < most; ++one) {
    if (filter.takes(*one->second)) found.push_back(one->second);
  }
  return found;
}

std::array<int, 3> GameList::counts(const std::string& person) const {
  return index_of(person).counts;
}

const Scores& GameList::scores() {
  if (scores_) return *scores_;
  std::map<ListPlace, const PlacedGame*> decided;
  for (const auto& [id, game] : games_) {
    if (game.decided) decided[{*game.decided, id}] = &game;
  }
  scores_.emplace(kinds_);
  for (const auto& one : decided) scores_->add(*one.second);
  last_scored_ = decided.empty() ? ListPlace() : decided.rbegin()->first;
  return *scores_;
}

}  // namespace parlour
