#include "host/archive/stored_games.hpp"

#include "base/strings.hpp"

namespace parlour {

void for_each_listed(StoreReader& store, Selection selection,
                     const std::function<void(const Listed&)>& take) {
  selection.count = 500;
  for (auto page = store.list(selection); !page.empty(); page = store.list(selection)) {
    for (const Listed& listed : page) take(listed);
    selection.after = page.back();
  }
}

Checked<std::string> find_table(StoreReader& store, std::string_view prefix) {
  constexpr int most_shown = 4;
  const std::string typed = lower_case(trimmed(prefix));
  const auto ids =
      typed.empty() ? std::vector<std::string>() : store.ids_beginning(typed, most_shown);
  if (ids.size() == 1) return ids.front();
  const Json params = {{"id", printable(prefix)}, {"ids", ids}};
  if (ids.empty()) return refuse(Fault::not_found, "shelf.no_such_id", params);
  return refuse(Fault::bad_request, "shelf.doubtful_id", params);
}

std::optional<TableSecrets> read_secrets(const std::string& stored) try {
  return Json::parse(stored).get<TableSecrets>();
} catch (const Json::exception&) {
  return std::nullopt;
}

Table load_table(GameKinds kinds, const StoredTable& stored, std::string key) {
  if (std::ssize(stored.events) != stored.version) throw std::runtime_error("events are missing");
  auto secrets = read_secrets(stored.secrets);
  if (!secrets) throw std::runtime_error(say({"store.bad_secrets"}));
  secrets->key = std::move(key);
  return {kinds, stored.events, std::move(*secrets)};
}

Checked<Table> table_in(GameKinds kinds, const std::optional<StoredTable>& stored) try {
  if (!stored) return refuse(Fault::not_found, "server.no_table");
  return load_table(kinds, *stored);
} catch (const std::exception&) {
  return refuse(Fault::unavailable, "server.damaged");
}

}  // namespace parlour
