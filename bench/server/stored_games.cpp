// What a store or a household of many games costs, beside one with a tenth as many.
#include <fmt/format.h>

#include <random>

#include "base/platform_hashes.hpp"
#include "bench.hpp"
#include "fronts/native/place.hpp"
#include "games/registry/registry.hpp"
#include "host/archive/shared_game.hpp"

namespace parlour::load {
namespace {

constexpr std::string_view held_token = "the token that one browser holds";
constexpr int held_games = 20;

/// Up to forty random actions, after which nine games in ten are resigned.
Table played_game(const GameKind& kind, Moment now, std::minstd_rand& random) {
  const auto person = [&] {
    return Json{{"kind", "human"}, {"name", fmt::format("Player {}", random() % 1000)}};
  };
  const Json request = {{"game", kind.name}, {"seats", {person(), person()}}};
  Table table(read_opening(all_games(), request, random(), default_name_length).value(),
              {new_secret(), hash_of_token(held_token), {new_secret(), new_secret()}}, now);
  const TableState& state = table.state();
  for (int action = 0; action < 40 && state.phase != Phase::over; ++action) {
    Ask next = ask::Roll{};
    if (state.turn().awaiting == Awaiting::move) {
      const auto legal = state.game->legal();
      next = ask::Move{legal.at(random() % legal.size())};
    }
    if (!table.handle({.seat = state.turn().seat}, {next}, now)) throw std::logic_error("illegal");
  }
  if (random() % 10 != 0) (void)table.handle({.seat = 0}, {ask::Resign{}}, now);
  return table;
}

/// Gives the tokens that one browser has, for games from all over the store.
Json fill(const std::filesystem::path& folder, int games) {
  const auto store = open_store(all_games(), folder);
  const auto now = std::chrono::floor<Millis>(std::chrono::system_clock::now());
  std::minstd_rand random(games);
  Json held;
  std::vector<Change> changes;
  for (int game = 1; game <= games; ++game) {
    const Table table = played_game(all_games()[game % all_games().size()],
                                    now - std::chrono::minutes(games - game), random);
    if (game % (games / held_games) == 0) held[table.state().id] = {held_token};
    changes.push_back({append_for(table, 0)});
    if (game % 1000 == 0) store->append(std::exchange(changes, {}));
  }
  return held;
}

using Samples = std::map<std::string, std::vector<double>>;

void sample(const DataFolder& folder, const Json& held, Samples& samples) {
  std::optional<ServerProcess> server;
  samples["start-up, to a healthy answer"].push_back(millis_to([&] {
    ask(server.emplace(folder.serving(), folder.path / "log").port(), "GET", "/healthz");
  }));
  const int port = server->port();
  samples["the home page and its list of games"].push_back(millis_to([&] {
    ask(port, "GET", "/");
    ask(port, "POST", "/api/v1/shelf/list", {{"tables", held}});
  }));
  Json state = open_table(port, "snakes");
  const Json tokens = state.at("tokens");
  const std::string actions = "/api/v1/tables/" + state.at("id").get<std::string>() + "/actions";
  for (int roll = 0; roll < 10; ++roll) {
    samples["a move"].push_back(millis_to([&] {
      state =
          ask(port, "POST", actions, {{"action", "roll"}}, tokens.at(state.at("seat").get<int>()));
    }));
  }
  server->end(SIGTERM);
}

/// A club of forty, with its games already in the store and the server running.
class Club {
 public:
  Club(const BenchFlags& flags, int games) : folder_(flags), random_(games) {
    start();
    const Json made = ask(server_->port(), "POST", "/api/v1/households");
    key_ = made.at("key");
    routes_ = "/api/v1/households/" + made.at("id").get<std::string>();
    for (int person = 0; person < 40; ++person) {
      const Json name = {{"name", fmt::format("Player {}", person)}};
      people_.push_back(ask(server_->port(), "POST", routes_ + "/people", name, key_).at("id"));
    }
    server_->end(SIGTERM);
    fill_with(made.at("id"), games);
    start();
  }

  /// What each page asks for. A game ends before each, so that nothing is merely cached.
  void sample(Samples& samples) {
    const std::string person = "/people/" + people_.at(random_() % people_.size());
    const std::map<std::string, std::vector<std::string>> pages{
        {"the home page", {"", person + "/facts", "/games?standing=in_play", "/games?count=10"}},
        {"a person's page", {"", person + "/facts", person + "/scores", person + "/games"}},
        {"the scoreboard", {"/scoreboard"}}};
    for (const auto& page : pages) {
      end_a_game();
      samples[page.first].push_back(millis_to([&] {
        for (const std::string& route : page.second) {
          ask(server_->port(), "GET", routes_ + route, {}, key_);
        }
      }));
    }
  }

 private:
  void start() { server_.emplace(folder_.serving(), folder_.path / "log"); }

  /// The same number are in play in any club: those that are left unfinished are ended.
  void fill_with(const std::string& household, int games) {
    const auto store = open_store(all_games(), folder_.path);
    const auto now = std::chrono::floor<Millis>(std::chrono::system_clock::now());
    std::vector<Change> changes;
    for (int game = 1; game <= games; ++game) {
      const Moment at = now - std::chrono::minutes(games - game + 1);
      Table table = played_game(all_games()[game % all_games().size()], at, random_);
      if (games - game > 100) (void)table.handle({.host = true}, {ask::End{}}, at);
      TableSecrets secrets = table.secrets();
      const std::size_t first = random_() % people_.size();
      const std::size_t second = (first + 1 + random_() % 39) % people_.size();
      secrets.share_for(household).seats = {{0, {people_[first], true}},
                                            {1, {people_[second], true}}};
      changes.push_back({append_for(table.state(), secrets, 0)});
      if (game % 1000 == 0) store->append(std::exchange(changes, {}));
    }
  }

  void end_a_game() {
    const Json seats = {{{"kind", "human"}, {"person", people_[0]}},
                        {{"kind", "human"}, {"person", people_[1]}}};
    const int port = server_->port();
    const Json table =
        ask(port, "POST", "/api/v1/tables", {{"game", "chess"}, {"seats", seats}}, key_);
    const std::string actions = "/api/v1/tables/" + table.at("id").get<std::string>() + "/actions";
    for (const char* action : {"e4", "resign"})
      ask(port, "POST", actions, {{"action", action}}, key_);
  }

  DataFolder folder_;
  std::optional<ServerProcess> server_;
  std::string key_;
  std::string routes_;
  std::vector<std::string> people_;
  std::minstd_rand random_;
};

void print_ratios(const Samples& of_small, const Samples& of_large) {
  for (const auto& [work, times] : of_small) {
    const double few = median(times);
    const double many = median(of_large.at(work));
    fmt::print("{}: {:.2f} ms and {:.2f} ms, {:.2f}×\n", work, few, many, many / few);
  }
}

}  // namespace

void compare_households(const BenchFlags& flags) {
  Club small(flags, 2000);
  Club large(flags, 20'000);
  Samples of_small;
  Samples of_large;
  for (int round = 0; round < 101; ++round) {
    small.sample(of_small);
    large.sample(of_large);
  }
  print_ratios(of_small, of_large);
  const std::string first = of_small.begin()->first;
  fmt::print("The first page after a start: {:.0f} ms and {:.0f} ms.\n", of_small.at(first).front(),
             of_large.at(first).front());
}

void compare_stores(const BenchFlags& flags) {
  const DataFolder small(flags);
  const DataFolder large(flags);
  const Json held_in_small = fill(small.path, 10'000);
  const Json held_in_large = fill(large.path, 100'000);
  Samples of_small;
  Samples of_large;
  for (int round = 0; round < 41; ++round) {
    sample(small, held_in_small, of_small);
    sample(large, held_in_large, of_large);
  }
  fmt::print("Stores of {} and {} MB.\n", file_size(small.path / "parlour.db") / 1'000'000,
             file_size(large.path / "parlour.db") / 1'000'000);
  print_ratios(of_small, of_large);
}

}  // namespace parlour::load
