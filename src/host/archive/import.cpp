#include "host/archive/import.hpp"

#include <numeric>

#include "host/archive/shelf.hpp"
#include "table/dice/digest.hpp"
#include "table/results.hpp"

namespace parlour {
namespace {

constexpr std::size_t batch_bytes = 512 << 10;
constexpr std::size_t batch_games = 100;

std::vector<std::string_view> moves_and_rolls(const TableState& state) {
  std::vector<std::string_view> actions;
  for (const StandingStep& step : state.steps) {
    if (const auto listed = step.listed()) actions.push_back(*listed);
  }
  return actions;
}

/// Whether `whole` has all that `part` has. A copy that came by way of a game's own notation has
/// another log, and is known by its moves.
bool covers(const TableState& whole, const TableState& part) {
  if (part.version() <= whole.version() && whole.log[part.version() - 1] == part.log.back()) {
    return true;
  }
  if (whole.terms.source.empty() && part.terms.source.empty()) return false;
  const auto all = moves_and_rolls(whole);
  const auto some = moves_and_rolls(part);
  if (whole.terms.kind != part.terms.kind || whole.terms.setup.start != part.terms.setup.start ||
      std::ranges::mismatch(some, all).in1 != some.end()) {
    return false;
  }
  if (!part.is_decided()) return true;
  return some == all && whole.is_decided() && whole.result->winners == part.result->winners;
}

Append imported_copy(const TableState& game, const TableSecrets& secrets) {
  Append append;
  append.table = game.id;
  append.events = game.log;
  append.secrets = Json(secrets).dump();
  append.summary = summary_of(game);
  return append;
}

struct Plan {
  Checked<Json> outcome;
  std::optional<Append> append;
};

Plan plan_for(const Importer& importer, const TableState& game) {
  const auto outcome = [&](const char* status, const std::string& token) {
    return Json{{"status", status}, {"token", token}};
  };
  std::optional<StoredTable> stored;
  importer.lend([&](Store& store) { stored = store.load(game.id); });
  if (!stored) {
    TableSecrets secrets;
    secrets.root = new_secret();
    secrets.host_hash = hash_of_token(importer.token);
    secrets.seat_hashes.resize(game.terms.seats.size());
    secrets.imported = true;
    return {outcome("imported", importer.token), imported_copy(game, secrets)};
  }
  const auto here = table_in(importer.kinds, stored);
  if (!here) return {pass_on(here)};
  // Anyone who watches a game can have its record, so to bring it gives no power over it.
  const TableSecrets& secrets = here->secrets();
  const bool hosts =
      importer.owns_folder || secrets.holder_of(importer.token).value_or(Actor{}).host;
  const std::string token = hosts ? importer.token : secrets.reader_token();
  if (covers(here->state(), game)) return {outcome("already_here", token)};
  if (!hosts || !secrets.imported || !covers(game, here->state())) {
    return {refuse(Fault::stale_version, "shelf.id_taken", {{"id", game.id.substr(0, 8)}})};
  }
  Append longer = imported_copy(game, secrets);
  longer.replaces = true;
  longer.after = here->state().version();
  return {outcome("updated", token), std::move(longer)};
}

/// Games that wait to be shelved together, and the bad ones between them.
class Batch {
 public:
  Batch(const Shelve& shelve, const std::function<void(Json)>& report)
      : shelve_(shelve), report_(report) {}

  void add(Arrival arrival) {
    Json& line = lines_.emplace_back(arrival.game ? Json() : reply_for(arrival.game.error()));
    line["number"] = arrival.number;
    line["line"] = arrival.line == 0 ? Json() : Json(arrival.line);
    if (!arrival.warnings.empty()) line["warnings"] = std::move(arrival.warnings);
    if (arrival.game) {
      TableState& game = games_.emplace_back(std::move(*arrival.game));
      game.imported = true;
      line.update({{"id", game.id},
                   {"game", game.terms.kind->name},
                   {"finished", game.phase == Phase::over}});
      bytes_ += stored_size(game);
    }
    if (bytes_ >= batch_bytes || lines_.size() >= batch_games) flush();
  }

  void flush() {
    const auto outcomes = games_.empty() ? std::vector<Checked<Json>>() : shelve_(games_);
    std::size_t next = 0;
    for (Json& line : std::exchange(lines_, {})) {
      if (line.contains("id")) {
        const Checked<Json>& outcome = outcomes.at(next++);
        line["ok"] = true;
        line.update(outcome ? *outcome : reply_for(outcome.error()));
      }
      report_(std::move(line));
    }
    games_.clear();
    bytes_ = 0;
  }

 private:
  const Shelve& shelve_;
  const std::function<void(Json)>& report_;
  std::vector<Json> lines_;
  std::vector<TableState> games_;
  std::size_t bytes_ = 0;
};

}  // namespace

std::vector<Checked<Json>> Importer::operator()(std::span<const TableState> games) const {
  std::vector<Checked<Json>> outcomes(games.size());
  std::vector<std::size_t> open(games.size());
  std::iota(open.begin(), open.end(), 0);
  // A game loses its turn to a copy that is stored first, and is then compared with that.
  while (!open.empty()) {
    std::vector<Change> changes;
    std::vector<std::size_t> writing;
    for (const std::size_t index : std::exchange(open, {})) {
      Plan plan = plan_for(*this, games[index]);
      outcomes[index] = std::move(plan.outcome);
      if (!plan.append) continue;
      changes.emplace_back().push_back(std::move(*plan.append));
      writing.push_back(index);
    }
    std::vector<bool> stored;
    if (!changes.empty()) lend([&](Store& store) { stored = store.append(changes); });
    for (std::size_t at = 0; at < stored.size(); ++at) {
      if (!stored[at]) open.push_back(writing[at]);
    }
  }
  return outcomes;
}

Checked<void> import_file(GameKinds kinds, std::string_view bytes, Moment now, const Shelve& shelve,
                          const std::function<void(Json)>& report,
                          const std::function<Checked<void>(const Arrival&)>& admit) {
  Batch batch(shelve, report);
  Checked<void> admitted;
  const auto read = read_game_file(kinds, bytes, now, [&](Arrival arrival) {
    if (admit) admitted = admit(arrival);
    if (admitted) batch.add(std::move(arrival));
    return admitted.has_value();
  });
  batch.flush();
  return read ? admitted : read;
}

std::size_t stored_size(const TableState& game) {
  std::size_t size = 0;
  for (const std::string& event : game.log) size += event.size();
  return size;
}

}  // namespace parlour
