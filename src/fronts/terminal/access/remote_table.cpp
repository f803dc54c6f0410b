#include "fronts/terminal/access/remote_table.hpp"

#include <fstream>

#include "base/platform_hashes.hpp"
#include "fronts/native/place.hpp"
#include "fronts/terminal/access/link.hpp"
#include "games/common/commands/input.hpp"
#include "host/archive/card.hpp"
#include "host/archive/table_id.hpp"

namespace parlour::terminal {
namespace {

namespace fs = std::filesystem;

constexpr int seat_file_version = 1;
constexpr std::size_t longest_seat_file = 65'536;

class RemoteTable final : public TableAccess {
 public:
  RemoteTable(http_client::Address address, std::string data)
      : address_(std::move(address)), place_{std::move(data)} {}

  Checked<Endpoint> endpoint() override { return Endpoint{address_, tokens}; }

  void follow_rematch(const TableState& finished) override {
    if (!is_table_id(finished.next.value())) throw std::runtime_error("no such table");
    table = *finished.next;
    keep_seat();
  }

  std::string resume_command(const TableState& /*state*/) const override {
    if (tokens.empty()) return "parlour play join " + link() + " --watch";
    if (is_kept_) return "parlour play join " + link() + data_argument(place_.data);
    std::string seats;
    for (const std::string& token : tokens) seats += (seats.empty() ? "#seat=" : "&seat=") + token;
    return "parlour play join '" + link() + seats + "'";
  }

  Words invitation() const override { return {"terminal.invitation", {{"link", link()}}}; }

  /// The seats that were taken here before, under this name if one is given.
  void recall_seat() {
    for (const Json& kept : kept_seats()) {
      if (!name.empty() && name_key(kept.at("name").get<std::string>()) != name_key(name)) continue;
      if (std::ranges::count(tokens, kept.at("token").get<std::string>()) > 0) continue;
      tokens.push_back(kept.at("token"));
      is_kept_ = true;
    }
  }

  /// If this fails the game goes on, and the command to resume holds the token itself.
  void keep_seat() {
    if (tokens.empty()) return;
    Json seats = kept_seats();
    for (const std::string& token : tokens) {
      const auto has_it = [&](const Json& kept) { return kept.at("token") == token; };
      if (std::none_of(seats.begin(), seats.end(), has_it)) {
        seats.push_back({{"name", name}, {"token", token}});
      }
    }
    const fs::path file = seat_file();
    const fs::path draft = file.string() + ".new";
    std::error_code error;
    for (const fs::path& folder : {place_.folder(), file.parent_path()}) {
      if (fs::create_directories(folder, error))
        fs::permissions(folder, fs::perms::owner_all, error);
    }
    std::ofstream out(draft);
    out << json_text({{"format_version", seat_file_version}, {"seats", seats}}) << std::flush;
    if (out) fs::rename(draft, file, error);
    is_kept_ = out && !error;
  }

  std::string name;
  std::vector<std::string> tokens;

 private:
  [[nodiscard]] std::string link() const { return "http://" + address_.text() + "/table/" + table; }

  /// Named after the whole link, so that a token goes only to the server that gave it.
  [[nodiscard]] fs::path seat_file() const {
    return place_.folder() / "seats" / (sha256(link()) + ".json");
  }

  [[nodiscard]] Json kept_seats() const {
    const auto kept = read_input(seat_file(), longest_seat_file).and_then([](const auto& text) {
      return parse_json(text);
    });
    const bool is_ours = kept && kept->contains("seats") &&
                         kept->value("format_version", Json()) == seat_file_version;
    return is_ours ? kept->at("seats") : Json::array();
  }

  http_client::Address address_;
  Place place_;
  bool is_kept_ = false;
};

Checked<std::string> table_linked(const Link& link) {
  if (!link.table.empty()) return link.table;
  return call(link.address, {.target = "/api/v1/rooms/" + link.code})
      .and_then([&](const Json& room) -> Checked<std::string> {
        if (std::string id = room.value("id", ""); is_table_id(id)) return id;
        return refuse(Fault::unavailable, "terminal.not_parlour",
                      {{"address", link.address.text()}});
      });
}

Checked<void> take_open_seat(const http_client::Address& address, const Json& seats,
                             const Joining& joining, RemoteTable& remote) {
  remote.seed = new_secret();
  Json request = {{"name", joining.name}, {"seed_hash", hash_of_seed(remote.seed)}};
  if (!joining.seat.empty()) {
    const auto seat = seat_meant(seats, joining.seat);
    if (!seat) return pass_on(seat);
    request["seat"] = *seat;
  }
  return call(address, {"POST", "/api/v1/tables/" + remote.table + "/seats", json_text(request)})
      .map([&](const Json& taken) { remote.tokens.push_back(taken.at("token")); });
}

}  // namespace

CheckedAccess join_remote_table(const Joining& joining, const std::string& data) {
  const auto link = read_link(joining.link);
  if (!link) return pass_on(link);
  const auto id = table_linked(*link);
  if (!id) return pass_on(id);
  const auto state = call(link->address, {.target = "/api/v1/tables/" + *id});
  if (!state) return pass_on(state);

  auto remote = std::make_unique<RemoteTable>(link->address, data);
  remote->table = *id;
  remote->name = joining.name;
  if (joining.watch) return remote;
  remote->tokens = link->tokens;
  if (remote->tokens.empty()) remote->recall_seat();
  if (remote->tokens.empty() && state->at("phase") == "seating") {
    const auto taken = take_open_seat(link->address, state->at("seats"), joining, *remote);
    if (!taken) return pass_on(taken);
  }
  remote->keep_seat();
  return remote;
}

}  // namespace parlour::terminal
