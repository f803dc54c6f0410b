#include <atomic>
#include <iostream>
#include <thread>

#include "base/platform_text.hpp"
#include "base/split.hpp"
#include "base/strings.hpp"
#include "games/chess/adapter/insight_answers.hpp"
#include "games/chess/adapter/kept_reviews.hpp"
#include "games/chess/commands/bad_game.hpp"
#include "games/chess/commands/chess_command.hpp"
#include "games/chess/commands/insights_report.hpp"
#include "games/common/commands/input.hpp"
#include "games/common/commands/output.hpp"
#include "games/common/fields.hpp"

namespace parlour::chess {
namespace {

constexpr std::size_t most_insight_bytes = std::size_t{512} << 20;
/// A long run says what it has found once it has reviewed so many.
constexpr std::size_t games_for_first_findings = 40;

struct InsightsFlags {
  std::string file;
  std::string name;
  int reviews = 1000;
  int threads = 0;
  bool json = false;
};

/// The same for "Carlsen, Magnus" and "magnus carlsen".
std::vector<std::string> words_of_name(std::string_view name) {
  std::string folded = case_folded(name);
  std::ranges::replace(folded, ',', ' ');
  const auto words = split_on_spaces(folded);
  std::vector<std::string> sorted(words.begin(), words.end());
  std::ranges::sort(sorted);
  return sorted;
}

struct PlayersGame {
  std::uint64_t number;
  Colour colour;
  Digest digest;
};

struct PlayersGames {
  std::vector<PlayersGame> games;  ///< The newest first.
  std::map<std::string, int> other_names;
  Exit status = Exit::done;
};

void take_game(const pgn::Entry& entry, std::span<const std::vector<std::string>> names,
               PlayersGames& found) {
  const auto digest = digest_in(entry.game);
  if (entry.fault || !digest) {
    Json error = entry.fault ? error_in(entry) : reply_for(digest.error())["error"];
    if (!entry.fault) error["line"] = entry.place.line;
    found.status = report_bad_game(entry.number(), std::move(error), false);
    return;
  }
  for (const Colour colour : colours) {
    const std::string& name = digest->names[index_of(colour)];
    if (name.empty()) continue;
    if (std::ranges::count(names, words_of_name(name)) > 0) {
      found.games.push_back({entry.number(), colour, *digest});
      return;
    }
    ++found.other_names[name];
  }
}

Refusal nobody_named(const std::string& name, const std::map<std::string, int>& others) {
  constexpr std::size_t most_suggested = 3;
  std::vector<std::pair<std::string, int>> commonest(std::min(others.size(), most_suggested));
  const auto games = [](const auto& entry) { return entry.second; };
  std::ranges::partial_sort_copy(others, commonest, std::greater(), games, games);
  Json names = Json::array();
  for (const auto& entry : commonest) names.push_back(quote(entry.first));
  return {Fault::not_found, {"chess.insights.nobody", {{"name", quote(name)}, {"names", names}}}};
}

Checked<PlayersGames> read_players_games(const InsightsFlags& flags) {
  const auto bytes = read_input(flags.file, most_insight_bytes);
  if (!bytes) return pass_on(bytes);
  if (const auto format = pgn::packed_format(*bytes)) {
    return refuse(Fault::bad_request, "pgn.not_text", {{"format", *format}});
  }
  std::vector<std::vector<std::string>> names;
  std::ranges::transform(split_at(';', flags.name), std::back_inserter(names), words_of_name);
  PlayersGames found;
  pgn::Reader reader;
  reader.feed(to_utf8(*bytes));
  reader.finish();
  while (const pgn::Entry* entry = reader.next()) take_game(*entry, names, found);
  if (reader.place().games_before == 0) return refuse(Fault::bad_request, "pgn.no_game");
  if (found.games.empty()) return tl::unexpected(nobody_named(flags.name, found.other_names));
  std::ranges::sort(found.games, std::greater(), [](const PlayersGame& game) {
    return std::tie(game.digest.date, game.number);
  });
  return found;
}

/// `progress` is told on this thread how many have been begun.
void review_all(std::span<PlayersGame> games, int threads,
                const std::function<void(std::size_t)>& progress) {
  std::atomic<std::size_t> next = 0;
  const auto work = [&](bool tells) {
    for (std::size_t index = next++; index < games.size(); index = next++) {
      if (tells) progress(index);
      Digest& digest = games[index].digest;
      if (digest.line.moves.size() > longest_reviewed_game) continue;
      digest.add_review(review_from(digest.line, search_quickly(digest.line)));
    }
  };
  std::vector<std::jthread> helpers;
  for (int thread = 1; thread < threads; ++thread) helpers.emplace_back(work, false);
  work(true);
}

Json overview_of(std::span<const PlayersGame> games) {
  std::vector<OwnGame> own;
  for (const PlayersGame& game : games)
    own.emplace_back(std::to_string(game.number), game.colour, game.digest);
  std::vector<const OwnGame*> listed;
  std::ranges::transform(own, std::back_inserter(listed), [](const OwnGame& one) { return &one; });
  return write_overview(listed);
}

Exit run_insights(const InsightsFlags& flags) {
  auto found = read_players_games(flags);
  if (!found) return give_up(found.error(), flags.json);
  const int threads =
      flags.threads > 0 ? flags.threads : static_cast<int>(std::thread::hardware_concurrency());
  const auto wanted =
      std::span(found->games).first(std::min<std::size_t>(found->games.size(), flags.reviews));
  const bool is_long = !flags.json && wanted.size() > 2 * games_for_first_findings;
  const std::size_t first = is_long ? games_for_first_findings : 0;
  ProgressBar bar("Reviewing", wanted.size());
  review_all(wanted.first(first), threads, [&](std::size_t done) { bar.show(done); });
  if (is_long) {
    bar.wipe();
    std::cerr << first_findings_in(overview_of(wanted.first(first)));
  }
  review_all(wanted.subspan(first), threads, [&](std::size_t done) { bar.show(first + done); });
  bar.wipe();
  const Json overview = overview_of(found->games);
  if (flags.json) {
    print_json(overview);
  } else {
    std::cout << report_of(overview);
  }
  return found->status;
}

}  // namespace

Command insights_command() {
  const auto flags = std::make_shared<InsightsFlags>();
  return {.name = "insights",
          .summary = "Review one player's games, and say what they keep getting wrong",
          .example = "parlour chess insights games.pgn --name \"Ann Lee\"",
          .flags = {{.name = "FILE",
                     .help = "The games, in PGN; - is standard input",
                     .value = &flags->file,
                     .required = true},
                    {.name = "--name",
                     .help = "The player, as the games name them; put ; between several names",
                     .value = &flags->name,
                     .required = true},
                    {.name = "--reviews",
                     .help = "How many of the newest games to review; all count for the openings",
                     .value = &flags->reviews,
                     .range = std::pair(0, 1'000'000)},
                    {.name = "--threads",
                     .help = "How many games to review at once; 0 is one for each core",
                     .value = &flags->threads,
                     .range = std::pair(0, 256)},
                    {"--json", "Print the findings as JSON", &flags->json}},
          .run = [flags] { return run_insights(*flags); }};
}

}  // namespace parlour::chess
