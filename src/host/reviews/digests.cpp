#include "host/reviews/digests.hpp"

#include "games/common/actions.hpp"

namespace parlour {
namespace {

constexpr int digest_entry_version = 1;
constexpr std::size_t every_game = std::numeric_limits<std::size_t>::max();

DigestSource source_of(const PlacedGame& game) {
  DigestSource source{game.game, epoch_millis(game.latest), game.decided.has_value()};
  for (std::size_t seat = 0; seat < game.seats.size(); ++seat) {
    if (!game.people[seat].empty()) source.sides.push_back(game.seats[seat].side);
  }
  return source;
}

/// A game that was broken off here says little of its players.
bool is_worth_digesting(const PlacedGame& game) {
  return game.decided || game.standing == Standing::imported;
}

}  // namespace

// The collection's version must go on rising, for the sake of copies in memory.
void remove_digests(Store& store, std::string_view household) {
  Put put{digests_collection(household)};
  for (const Entry& entry : store.entries({put.collection})) {
    if (!entry.value.empty()) put.entries.push_back({entry.key});
  }
  if (!put.entries.empty()) store.put({&put, 1});
}

// A line of JSON, and then the digest as its game wrote it.
Entry digest_entry(const GameToDigest& game, std::string_view digest, bool is_final) {
  const DigestSource& source = game.source;
  const Json head = {
      {"format_version", digest_entry_version}, {"game", source.game},   {"latest", source.latest},
      {"decided", source.is_decided},           {"sides", source.sides}, {"final", is_final}};
  return {game.id, json_text(head).append("\n").append(digest)};
}

Digests::Row Digests::read(GameKinds kinds, const Entry& entry) {
  Row damaged{entry.key, entry.sequence};
  const std::size_t head_size = entry.value.find('\n');
  if (head_size == std::string::npos) return damaged;
  Row row = damaged;
  try {
    const Json head = Json::parse(entry.value.substr(0, head_size));
    if (head.at("format_version") != digest_entry_version) return damaged;
    row.source = {head.at("game"), head.at("latest"), head.at("decided"), head.at("sides")};
    row.is_final = head.at("final");
  } catch (const Json::exception&) {
    return damaged;
  }
  const std::string_view digest = std::string_view(entry.value).substr(head_size + 1);
  const auto kind = find_game(kinds, row.source.game);
  if (!kind || insights_of(**kind) == nullptr) return damaged;
  if (digest.empty()) return row;
  for (const std::string& side : row.source.sides) {
    row.seen.push_back(insights_of(**kind)->see(row.id, side, digest));
    if (!row.seen.back()) return damaged;
  }
  return row;
}

void Digests::catch_up(std::vector<Row> rows) {
  for (Row& row : rows) {
    if (row.sequence <= version_) continue;
    version_ = row.sequence;
    Row& place = rows_[row.id];
    place = std::move(row);
  }
}

const Digests::Row* Digests::row_for(const std::string& id, const DigestSource& source) const {
  const auto found = rows_.find(id);
  return found != rows_.end() && found->second.source == source ? &found->second : nullptr;
}

Digests::Backlog Digests::backlog(const GameList& games, std::size_t most_unread,
                                  std::size_t most_unreviewed) const {
  Backlog backlog;
  for (const GameKind& kind : kinds_) {
    if (insights_of(kind) == nullptr) continue;
    for (const PlacedGame* game : games.over({.game = std::string(kind.name)}, {}, every_game)) {
      const DigestSource source = source_of(*game);
      if (source.sides.empty() || !is_worth_digesting(*game)) continue;
      const Row* row = row_for(game->id, source);
      if (row == nullptr) {
        if (backlog.unread.size() < most_unread) backlog.unread.push_back({game->id, source});
      } else if (row->is_final) {
        ++backlog.finished;
      } else if (backlog.unreviewed.size() < most_unreviewed) {
        backlog.unreviewed.push_back({game->id, source});
      }
    }
  }
  return backlog;
}

std::shared_ptr<const Digests::Selected> Digests::select(const Household& household,
                                                         const GameList& games,
                                                         const std::string& person,
                                                         const std::string& game) {
  const decltype(selected_for_) wanted{person, game, household.version(), games.version(),
                                       version_};
  if (selected_ && selected_for_ == wanted) return selected_;
  Selected selected;
  for (const PlacedGame* one : games.over({.person = person, .game = game}, {}, every_game)) {
    // A game against oneself has no side of one's own.
    if (!is_worth_digesting(*one) || std::ranges::count(one->people, person) > 1) continue;
    const Row* row = row_for(one->id, source_of(*one));
    selected.unread += row == nullptr ? 1 : 0;
    selected.unreviewed += row == nullptr || !row->is_final ? 1 : 0;
    if (row == nullptr || row->seen.empty()) continue;
    const auto seat = std::ranges::find(one->people, person) - one->people.begin();
    const auto& sides = row->source.sides;
    selected.ids.push_back(one->id);
    selected.seen.push_back(
        row->seen[std::ranges::find(sides, one->seats[seat].side) - sides.begin()]);
  }
  selected_for_ = wanted;
  selected_ = std::make_shared<const Selected>(std::move(selected));
  return selected_;
}

}  // namespace parlour
