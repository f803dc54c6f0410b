// The review of chess games: its verdicts against the evaluations that a PGN file already holds,
// its openings against lichess's, and its speed.

#include <fmt/core.h>

#include <algorithm>
#include <ctime>
#include <filesystem>
#include <utility>

#include "chess_review/public_openings.hpp"
#include "games/chess/insights/own_openings.hpp"
#include "games/chess/notation/write_move.hpp"
#include "games/chess/pgn/reader.hpp"
#include "games/chess/review/summary.hpp"
#include "games/common/commands/command_line.hpp"
#include "games/common/commands/output.hpp"
#include "match/files.hpp"

namespace {

using namespace parlour;
using namespace parlour::chess;

constexpr double mistake_loss = 0.1;
constexpr double blunder_loss = 0.2;
constexpr std::size_t forty_moves = 80;
constexpr double most_seconds = 10;

struct Share {
  int some = 0;
  int all = 0;

  void count(bool is_one) {
    some += is_one ? 1 : 0;
    ++all;
  }
  [[nodiscard]] double percent() const { return 100.0 * some / all; }
};

struct Tally {
  int games = 0;
  Share confirmed;  ///< Of our blunders.
  Share caught;     ///< Of the file's.
  Share unblamed;   ///< Of all moves: the plot falls as for a mistake, and nothing is said.
  std::vector<double> seconds;  ///< For forty moves, at the pace of each game.
};

double seconds_since(std::clock_t began) {
  return static_cast<double>(std::clock() - began) / CLOCKS_PER_SEC;
}

/// White's after each move, for as long as the file gives them. The games have no variations.
std::vector<double> chances_in(const pgn::Game& game) {
  std::vector<double> chances;
  for (pgn::NodeIndex node = 1; game.notes.contains(node); ++node) {
    const auto given = pgn::read_comment(game.notes.at(node).comment).evaluation;
    if (!given) break;
    const bool is_mating = given->unit == pgn::Evaluation::Unit::moves_to_mate;
    chances.push_back(
        winning_chances(is_mating ? (given->amount > 0 ? mate_score : -mate_score) : given->amount,
                        lichess_steepness));
  }
  return chances;
}

void compare_review(const pgn::Game& game, std::span<const double> theirs, bool quick,
                    Tally& tally) {
  const Line line{game.start, game.main_line()};
  const std::clock_t began = std::clock();
  std::vector<ReviewedMove> moves;
  if (quick) moves = review_from(line, search_quickly(line));
  while (moves.size() < line.moves.size()) {
    std::ranges::move(review_stretch(line, moves.size()), std::back_inserter(moves));
  }
  const double seconds = seconds_since(began);
  tally.seconds.push_back(seconds * forty_moves / static_cast<double>(moves.size()));
  ++tally.games;
  for (std::size_t ply = 1; ply < std::min(theirs.size(), moves.size()); ++ply) {
    const Explanation& ours = moves[ply].explanation;
    const double for_mover = moves[ply].position.turn() == Colour::white ? 1 : -1;
    const double lost = for_mover * (theirs[ply - 1] - theirs[ply]);
    if (ours.verdict == Verdict::blunder) tally.confirmed.count(lost >= mistake_loss);
    if (lost >= blunder_loss) tally.caught.count(ours.verdict >= Verdict::mistake);
    const double fall =
        winning_chances(-moves[ply - 1].explanation.score) - winning_chances(ours.score);
    tally.unblamed.count(fall >= mistake_loss && !is_at_fault(ours.verdict));
  }
}

bool measure_verdicts(const std::string& file, bool quick) {
  Tally tally;
  for (const pgn::Entry& entry : pgn::read_games(match::bytes_of(file))) {
    const std::vector<double> theirs = chances_in(entry.game);
    if (!entry.fault && !theirs.empty()) compare_review(entry.game, theirs, quick, tally);
  }
  if (tally.games == 0) throw std::runtime_error("No game there has [%eval] comments");
  std::ranges::sort(tally.seconds);
  fmt::print("{} games, {} half-moves\n", tally.games, tally.unblamed.all);
  fmt::print("Our blunders that lose a tenth by the file: {} of {}\n", tally.confirmed.some,
             tally.confirmed.all);
  fmt::print("The file's blunders that we call a mistake or worse: {} of {}\n", tally.caught.some,
             tally.caught.all);
  fmt::print("Falls of a tenth in the plot with no fault named: {}\n", tally.unblamed.some);
  fmt::print("Processor time for forty moves: median {:.2f} s, slowest {:.2f} s\n",
             tally.seconds[tally.seconds.size() / 2], tally.seconds.back());
  return tally.confirmed.some * 10 >= tally.confirmed.all * 9 &&
         tally.seconds.back() < most_seconds;
}

struct ReviewFlags {
  std::string file;
  std::string names;
  std::string half = "both";
  bool show = false;
  bool quick = false;
  int count = 50;
  int games = 20'000;
};

std::vector<Digest> digests_in(const std::string& file) {
  std::vector<Digest> digests;
  for (const pgn::Entry& entry : pgn::read_games(match::bytes_of(file))) {
    if (!entry.fault) digests.push_back(digest_of(entry.game, ""));
  }
  if (digests.empty()) throw std::runtime_error("There is no game in " + file);
  return digests;
}

std::vector<const OwnGame*> addresses_of(const std::vector<OwnGame>& games) {
  std::vector<const OwnGame*> addresses;
  addresses.reserve(games.size());
  for (const OwnGame& game : games) addresses.push_back(&game);
  return addresses;
}

/// Files are named from the lowest rating in them. Both players of each game are counted.
bool measure_bands(const ReviewFlags& flags) {
  std::map<int, std::filesystem::path> bands;
  for (const auto& file : std::filesystem::directory_iterator(flags.file)) {
    bands[std::stoi(file.path().filename().string())] = file.path();
  }
  std::vector<Accuracy> rising;
  std::size_t reviewed = 0;
  const std::clock_t began = std::clock();
  for (const auto& [rating, file] : bands) {
    std::vector<Digest> digests = digests_in(file.string());
    digests.resize(std::min<std::size_t>(digests.size(), flags.count));
    std::vector<OwnGame> sides;
    for (Digest& digest : digests) {
      digest.add_review(review_from(digest.line, search_quickly(digest.line)));
      for (const Colour colour : colours) sides.emplace_back("", colour, digest);
    }
    const Accuracy found = accuracies_of(addresses_of(sides)).overall.value();
    fmt::print("{:>10}  {:.1f}% ± {:.1f}\n", file.stem().string(), 100 * found.value,
               100 * found.margin);
    rising.push_back(found);
    reviewed += digests.size();
  }
  fmt::print("{} games took {:.0f} s of processor time.\n", reviewed, seconds_since(began));
  const auto falls = [](const Accuracy& lower, const Accuracy& next) {
    return next.is_below(lower);
  };
  return rising.size() > 1 && rising.front().is_below(rising.back()) &&
         std::ranges::adjacent_find(rising, falls) == rising.end();
}

/// The file's games are taken over and over, until there are enough.
bool measure_tree(const ReviewFlags& flags) {
  const std::vector<Digest> digests = digests_in(flags.file);
  std::vector<OwnGame> games;
  for (std::size_t game = 0; std::cmp_less(game, flags.games); ++game) {
    games.emplace_back("", Colour::white, digests[game % digests.size()]);
  }
  const std::vector<const OwnGame*> all = addresses_of(games);
  double slowest = 0;
  int moves = 0;
  for (Position position;; ++moves) {
    const std::clock_t began = std::clock();
    const Crossroads here = crossroads_at(all, Colour::white, position);
    slowest = std::max(slowest, seconds_since(began));
    if (here.moves.empty()) break;
    position.play_unchecked(here.moves.front().move);
  }
  fmt::print("{} games, {} moves down the commonest line: the slowest took {:.1f} ms.\n",
             games.size(), moves, 1000 * slowest);
  return slowest < 0.05;
}

std::string first_moves(Position position, std::span<const Move> moves) {
  std::string text;
  for (const Move move : moves.first(std::min<std::size_t>(moves.size(), 16))) {
    text += ' ' + write_san(position, move);
    position.play_unchecked(move);
  }
  return text;
}

bool measure_openings(const ReviewFlags& flags) {
  const PublicOpenings list(flags.names);
  Share family;
  Share eco;
  for (const pgn::Entry& entry : pgn::read_games(match::bytes_of(flags.file))) {
    if (entry.fault || flags.half == (entry.number() % 2 == 0 ? "odd" : "even")) continue;
    const std::vector<Move> moves = entry.game.main_line();
    const Opening theirs = list.of(entry.game.start, moves);
    if (theirs.name.empty()) continue;
    const auto reached = opening_of(entry.game.start, moves);
    const Opening ours = reached ? *reached->opening : Opening{};
    family.count(ours.family() == theirs.family());
    eco.count(ours.eco == theirs.eco);
    if (flags.show && ours.family() != theirs.family()) {
      fmt::print("{}, not {}:{}\n", theirs.family(), ours.family(),
                 first_moves(entry.game.start, moves));
    }
  }
  fmt::print("Of {} games, {} get the same family ({:.1f}%), and {} the same ECO code ({:.1f}%).\n",
             family.all, family.some, family.percent(), eco.some, eco.percent());
  return family.percent() >= 97;
}

}  // namespace

int main(int count, char** arguments) {
  ReviewFlags flags;
  const auto exit_for = [](bool passed) { return passed ? Exit::done : Exit::bad_input; };
  const Command program{
      .name = "chess_review_bench",
      .summary = "Measure the review of chess games",
      .example = "chess_review_bench verdicts games.pgn",
      .subcommands = {
          {"verdicts",
           "Compare the verdicts with the evaluations in a file, and time them",
           "chess_review_bench verdicts games.pgn",
           {{"FILE", "A PGN in which some games have [%eval] comments", &flags.file, true},
            {"--quick", "Review as for games that are brought in by the hundred", &flags.quick}},
           [&] { return exit_for(measure_verdicts(flags.file, flags.quick)); }},
          {"bands",
           "Review games by rating band in the quick way, and time that",
           "chess_review_bench bands data/rated",
           {{"FOLDER", "A PGN for each band, such as 900-1100.pgn", &flags.file, true},
            {"--count", "How many games of each", &flags.count, false, std::pair(1, 100'000)}},
           [&] { return exit_for(measure_bands(flags)); }},
          {"tree",
           "Time a walk through one player's openings",
           "chess_review_bench tree games.pgn",
           {{"FILE", "Games in PGN", &flags.file, true},
            {"--games", "How many the player has", &flags.games, false, std::pair(1, 1'000'000)}},
           [&] { return exit_for(measure_tree(flags)); }},
          {"openings",
           "Compare each game's opening with lichess's",
           "chess_review_bench openings games.pgn --names data/openings",
           {{"FILE", "Games in PGN", &flags.file, true},
            {"--names", "The folder with lichess's list", &flags.names, true},
            {"--half", "Take only the odd games, or the even", &flags.half},
            {"--show", "Print each game whose family differs", &flags.show}},
           [&] { return exit_for(measure_openings(flags)); }}}};
  try {
    return static_cast<int>(run_command_line(program, count, arguments));
  } catch (const std::exception& error) {
    complain(error.what());
    return static_cast<int>(Exit::bad_input);
  }
}
