#include "fronts/terminal/venues/home.hpp"

#include <thread>

#include "base/platform_hashes.hpp"
#include "base/strings.hpp"
#include "fronts/native/data_folder.hpp"
#include "fronts/native/place.hpp"
#include "fronts/native/server_file.hpp"
#include "fronts/terminal/venues/own_server.hpp"
#include "games/common/actions.hpp"
#include "table/view.hpp"

namespace parlour::terminal {
namespace {

constexpr std::size_t short_id_length = 8;

class Home final : public Venue {
 public:
  Home(GameKinds kinds, std::string data)
      : kinds_(kinds), data_(std::move(data)), folder_(data_folder(data_)) {}

  Checked<Entrance> entrance() override {
    return find_server().map([&](const RunningServer& server) {
      address_ = {"127.0.0.1", server.port};
      Entrance entrance{address_};
      entrance.tokens.push_back(server.key);
      for (const int seat : seats) entrance.tokens.push_back(key_for_seat(server.key, seat));
      return entrance;
    });
  }

  void follow_rematch(const TableState& finished) override {
    table = finished.next.value();
    if (!finished.terms.kind->swaps_sides) return;
    for (int& seat : seats) seat = (seat + finished.seat_count() - 1) % finished.seat_count();
  }

  std::string way_back(const TableState& state) const override {
    std::string command = "parlour play resume " + table.substr(0, short_id_length);
    const auto computers = std::ranges::count(state.terms.seats, SeatKind::computer, &Seat::kind);
    if (computers + std::ssize(seats) < state.seat_count()) {
      for (const int seat : seats) command += " --seat " + std::to_string(seat + 1);
    }
    return command + data_words(data_);
  }

  Words invitation() const override {
    const auto server = call(address_, {.target = "/api/v1/server"});
    const bool on_network = server && !server->at("addresses").empty();
    const std::string origin =
        on_network ? server->at("addresses")[0].get<std::string>() : "http://" + address_.text();
    return {on_network ? "terminal.invitation" : "terminal.invitation_here",
            {{"link", origin + "/table/" + table}}};
  }

  std::vector<int> seats;

 private:
  /// Whoever holds the folder without a server_file is starting, stopping or about to finish.
  Checked<RunningServer> find_server() {
    constexpr int tries = 40;
    for (int tried = 0; tried < tries; ++tried) {
      if (const auto server = running_server(folder_)) return *server;
      if (own_) return refuse(Fault::unavailable, "serve.store_full", folder_params());
      try {
        own_ = std::make_unique<OwnServer>(kinds_, folder_);
      } catch (const StoreError& error) {
        if (error.cause != StoreError::Cause::in_use) {
          return tl::unexpected(Refusal{Fault::unavailable, store_advice(error, folder_)});
        }
        std::this_thread::sleep_for(Millis(50));
      }
    }
    return refuse(Fault::unavailable, "serve.store_in_use", folder_params());
  }

  [[nodiscard]] Json folder_params() const { return {{"folder", folder_name(folder_)}}; }

  GameKinds kinds_;
  std::string data_;
  std::filesystem::path folder_;
  std::unique_ptr<OwnServer> own_;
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

}  // namespace

Reached open_at_home(GameKinds kinds, const std::string& data, Json request) {
  auto home = std::make_unique<Home>(kinds, data);
  home->seed = new_secret();
  Json& seats = request.at("seats");
  for (int seat = 0; seat < std::ssize(seats); ++seat) {
    if (seats[seat].at("kind") == "human") home->seats.push_back(seat);
  }
  if (!home->seats.empty()) seats[home->seats.front()]["seed_hash"] = hash_of_seed(home->seed);
  const auto opened = home->entrance().and_then([&](const Entrance& entrance) {
    return call(entrance.address, {"POST", "/api/v1/tables", json_text(request)});
  });
  if (!opened) return pass_on(opened);
  home->table = opened->at("id");
  return home;
}

Reached resume_at_home(GameKinds kinds, const std::string& data, const std::string& which,
                       const std::vector<std::string>& seats) {
  const std::filesystem::path folder = data_folder(data);
  try {
    const auto store = read_store(kinds, folder);
    const auto table = table_meant(kinds, *store, which).and_then([&](const std::string& id) {
      return table_in(kinds, store->load(id));
    });
    if (!table) return pass_on(table);
    if (table->state().imported) return refuse(Fault::game_over, "table.imported");
    auto taken = seats_to_resume(table->state(), seats, running_server(folder).has_value());
    if (!taken) return pass_on(taken);
    auto home = std::make_unique<Home>(kinds, data);
    home->table = table->state().id;
    home->seats = std::move(*taken);
    return home;
  } catch (const StoreError& error) {
    return tl::unexpected(Refusal{Fault::unavailable, store_advice(error, folder)});
  }
}

std::string data_words(const std::string& data) {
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
