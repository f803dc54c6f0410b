#include "host/archive/upkeep.hpp"

#include "base/platform_hashes.hpp"
#include "base/strings.hpp"
#include "host/archive/stored_games.hpp"
#include "table/verify.hpp"
#include "table/view.hpp"

namespace parlour {
namespace {

bool replays(GameKinds kinds, std::span<const std::string> log) try {
  (void)replay(kinds, log);
  return true;
} catch (const std::exception&) {
  return false;
}

std::size_t sound_length(GameKinds kinds, std::span<const std::string> log) {
  if (replays(kinds, log)) return log.size();
  std::size_t sound = 0;
  for (std::size_t unsound = log.size(); unsound - sound > 1;) {
    const std::size_t middle = (sound + unsound) / 2;
    (replays(kinds, log.first(middle)) ? sound : unsound) = middle;
  }
  return sound;
}

void take_from(const Table& table, WholeTable& into) {
  Append append = append_for(table, 0);
  into.id = std::move(append.table);
  into.summary = std::move(append.summary);
  into.stored.events = std::move(append.events);
  into.stored.secrets = std::move(append.secrets);
  into.stored.version = table.state().version();
}

}  // namespace

std::optional<std::string> flaw_in(GameKinds kinds, const WholeTable& table) try {
  const auto verified =
      verify(kinds, Json::parse(record_text(load_table(kinds, table.stored).state())));
  if (!verified) return say(verified.error().reason);
  return table.summary.card.empty() ? std::optional(say({"store.bad_summary"})) : std::nullopt;
} catch (const std::exception& error) {
  return printable(error.what(), 200);
}

WholeTable restored(GameKinds kinds, WholeTable table, Moment now) {
  if (table.summary.standing == Standing::imported && !table.summary.card.empty()) return table;
  if (auto opened = table_in(kinds, table.stored)) {
    opened->restore(new_secret(), now);
    take_from(*opened, table);
  }
  return table;
}

Salvage salvage(GameKinds kinds, WholeTable& table) {
  StoredTable& stored = table.stored;
  stored.events.resize(sound_length(kinds, stored.events));
  if (stored.events.empty()) return Salvage::lost;
  const int length = static_cast<int>(stored.events.size());
  const bool whole = std::exchange(stored.version, length) <= length;
  std::erase_if(stored.requests, [&](const auto& request) { return request.second > length; });
  if (const auto opened = table_in(kinds, stored)) {
    take_from(*opened, table);
    return whole ? Salvage::whole : Salvage::cut_short;
  }
  TableSecrets secrets{.root = new_secret(), .imported = true};
  secrets.seat_hashes.resize(replay(kinds, stored.events).seat_count());
  take_from(Table(kinds, stored.events, std::move(secrets)), table);
  return Salvage::record_only;
}

}  // namespace parlour
