#include "fronts/terminal/access/local_table.hpp"

#include "base/platform_hashes.hpp"
#include "base/strings.hpp"
#include "fronts/terminal/access/folder_server.hpp"
#include "games/common/actions.hpp"
#include "table/view.hpp"

namespace parlour::terminal {
namespace {

constexpr std::size_t short_id_length = 8;

class LocalTable final : public TableAccess {
 public:
  LocalTable(GameKinds kinds, std::string data) : place_{std::move(data)}, server_(kinds, place_) {}

  Checked<Endpoint> endpoint() override {
    return server_.find().map([&](const RunningServer& server) {
      address_ = {"127.0.0.1", server.port};
      Endpoint endpoint{address_};
      endpoint.tokens.push_back(server.key);
      for (const int seat : seats) endpoint.tokens.push_back(key_for_seat(server.key, seat));
      return endpoint;
    });
  }

  void follow_rematch(const TableState& finished) override {
    table = finished.next.value();
    if (!finished.terms.kind->swaps_sides) return;
    for (int& seat : seats) seat = (seat + finished.seat_count() - 1) % finished.seat_count();
  }

  std::string resume_command(const TableState& state) const override {
    std::string command = "parlour play resume " + table.substr(0, short_id_length);
    const auto computers = std::ranges::count(state.terms.seats, SeatKind::computer, &Seat::kind);
    if (computers + std::ssize(seats) < state.seat_count()) {
      for (const int seat : seats) command += " --seat " + std::to_string(seat + 1);
    }
    return command + data_argument(place_.data);
  }

  Words invitation() const override {
    const auto server = call(address_, {.target = "/api/v1/server"});
    const bool on_network = server && !server->at("addresses").empty();
    const std::string origin =
        on_network ? server->at("addresses")[0].get<std::string>() : "http://" + address_.text();
    return {on_network ? "terminal.invitation" : "terminal.invitation_here",
            {{"link", origin + "/table/" + table}}};
  }

  [[nodiscard]] FolderServer& server() { return server_; }

  std::vector<int> seats;

 private:
  Place place_;
  FolderServer server_;
  http_client::Address address_;
};

Checked<std::string> table_meant(GameKinds kinds, StoreReader& store, const std::string& which) {
  if (!which.empty() && !find_game(kinds, which)) return find_table(store, which);
  const auto latest =
      store.list({.game = lower_case(which), .standing = Standing::in_play, .count = 1});
  if (latest.empty()) return refuse(Fault::not_found, "terminal.nothing_to_resume");
  return latest.front().id;
}

Checked<std::vector<int>> seats_to_resume(const TableState& state,
                                          const std::vector<std::string>& named, bool has_server) {
  std::vector<int> seats;
  for (const std::string& name : named) {
    const auto seat = seat_meant(seat_identities(state), name);
    if (!seat) return pass_on(seat);
    if (state.terms.seats[*seat].kind != SeatKind::human) {
      return refuse(Fault::bad_request, "table.not_a_persons_seat");
    }
    seats.push_back(*seat);
  }
  const Json as_opened = Json::parse(state.log.front()).at("seats");
  for (int seat = 0; named.empty() && seat < state.seat_count(); ++seat) {
    const bool has_guest = has_server && as_opened.at(seat).at("kind") == "open";
    if (state.terms.seats[seat].kind == SeatKind::human && !has_guest) seats.push_back(seat);
  }
  return seats;
}

/// Seats the folder's people where they are named. `own_name` takes the first seat that has no
/// name, and is added to the household if need be.
Checked<void> seat_people(FolderServer& server, const std::string& own_name, Json& seats) {
  const std::string route = "/api/v1/households/folder/people";
  const auto household = server.ask("GET", route);
  if (!household) return pass_on(household);
  std::map<std::string, Json> ids;
  for (const Json& person : household->at("people")) {
    ids.emplace(name_key(person.at("name").get<std::string>()), person.at("id"));
  }
  const auto named = [&](const std::string& key) {
    return std::find_if(seats.begin(), seats.end(), [&](const Json& seat) {
      return seat.at("kind") == "human" && name_key(seat.value("name", "")) == key;
    });
  };
  if (const std::string own = name_key(own_name); !own.empty()) {
    const auto seat = named(own) == seats.end() ? named("") : named(own);
    if (seat == seats.end()) {
      return refuse(Fault::bad_request, "terminal.no_seat_for", {{"name", printable(own_name)}});
    }
    (*seat)["name"] = own_name;
    if (!ids.contains(own)) {
      const auto added = server.ask("POST", route, {{"name", own_name}});
      if (!added) return pass_on(added);
      ids[own] = added->at("id");
    }
  }
  for (const auto& [key, id] : ids) {
    const auto seat = named(key);
    if (seat == seats.end()) continue;
    (*seat)["person"] = id;
    seat->erase("name");
  }
  return {};
}

}  // namespace

CheckedAccess open_local_table(GameKinds kinds, const std::string& data,
                               const std::string& own_name, Json request) {
  auto local = std::make_unique<LocalTable>(kinds, data);
  local->seed = new_secret();
  Json& seats = request.at("seats");
  for (int seat = 0; seat < std::ssize(seats); ++seat) {
    if (seats[seat].at("kind") == "human") local->seats.push_back(seat);
  }
  if (!local->seats.empty()) seats[local->seats.front()]["seed_hash"] = hash_of_seed(local->seed);
  const auto opened = seat_people(local->server(), own_name, seats).and_then([&] {
    return local->server().ask("POST", "/api/v1/tables", request);
  });
  if (!opened) return pass_on(opened);
  local->table = opened->at("id");
  return local;
}

CheckedAccess resume_local_table(GameKinds kinds, const std::string& data, const std::string& which,
                                 const std::vector<std::string>& seats) {
  const Place place{data};
  try {
    const auto store = place.read(kinds);
    const auto table = table_meant(kinds, *store, which).and_then([&](const std::string& id) {
      return table_in(kinds, store->load(id));
    });
    if (!table) return pass_on(table);
    if (table->state().imported) return refuse(Fault::game_over, "table.imported");
    auto taken = seats_to_resume(table->state(), seats, running_server(place.folder()).has_value());
    if (!taken) return pass_on(taken);
    auto local = std::make_unique<LocalTable>(kinds, data);
    local->table = table->state().id;
    local->seats = std::move(*taken);
    return local;
  } catch (const StoreError& error) {
    return tl::unexpected(place.advice(error));
  }
}

std::string data_argument(const std::string& data) {
  if (data.empty()) return "";
  const bool is_plain = std::ranges::all_of(data, [](unsigned char letter) {
    return std::isalnum(letter) != 0 || std::string_view("/._-").find(letter) != std::string::npos;
  });
  if (is_plain) return " --data " + data;
  std::string quoted = " --data '";
  for (const char letter : data) quoted += letter == '\'' ? "'\\''" : std::string(1, letter);
  return quoted + "'";
}

}  // namespace parlour::terminal
