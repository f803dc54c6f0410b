#include "match/program/report.hpp"

#include <fmt/chrono.h>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "games/chess/pgn/comment.hpp"
#include "games/chess/pgn/tags.hpp"
#include "games/chess/pgn/writer.hpp"

namespace parlour::chess::match {
namespace {

struct OffenceNames {
  const char* field;
  const char* heading;
  const char* termination;  ///< As the PGN standard has it.
};

constexpr std::array<OffenceNames, offence_kinds> offence_names{{
    {"time_forfeits", "Time forfeits", "time forfeit"},
    {"illegal_moves", "Illegal moves", "rules infraction"},
    {"crashes", "Crashes", "abandoned"},
    {"hangs", "Hangs", "abandoned"},
}};

const char* name_of(Sprt::Verdict verdict) {
  if (verdict == Sprt::Verdict::undecided) return "undecided";
  return verdict == Sprt::Verdict::h1 ? "H1" : "H0";
}

std::string elo_text(const Estimate& found) {
  if (std::isinf(found.elo)) return "beyond measure";
  const double margin = (found.elo_high - found.elo_low) / 2;
  return std::isinf(margin) ? fmt::format("{:+.1f} ± ∞", found.elo)
                            : fmt::format("{:+.1f} ± {:.1f}", found.elo, margin);
}

std::string games_text(const Standing& standing) {
  return fmt::format("{}: +{} ={} -{}", standing.games(), standing.wins, standing.draws,
                     standing.losses);
}

std::string ratio_text(const Sprt& sprt, const Pairs& pairs) {
  return fmt::format("LLR {:.2f} ({:.2f} to {:.2f})", sprt.log_likelihood_ratio(pairs),
                     sprt.lower_bound(), sprt.upper_bound());
}

std::string clock_tag(const std::optional<Clock>& clock) {
  if (!clock) return "-";
  using Seconds = std::chrono::duration<double>;
  return fmt::format("{}+{}", Seconds(clock->remaining).count(), Seconds(clock->increment).count());
}

/// As other match programs write it: the mover's score, the depth and the time.
std::string move_comment(const PlayedMove& played) {
  const Reply& reply = played.reply;
  if (!reply.score) return {};
  const auto mate = moves_to_mate(*reply.score);
  const std::string score = mate ? fmt::format("{}M{}", *mate > 0 ? '+' : '-', std::abs(*mate))
                                 : fmt::format("{:+.2f}", *reply.score / 100.0);
  return fmt::format("{}/{} {:.3f}s", score, reply.depth,
                     std::chrono::duration<double>(played.taken).count());
}

const char* termination_of(const PlayedGame& played) {
  if (played.end == PlayedGame::End::by_the_laws) return "normal";
  if (played.end == PlayedGame::End::adjudicated) return "adjudication";
  return offence_names[static_cast<std::size_t>(played.offence)].termination;
}

pgn::Game game_of(const PlayedGame& played, const Entrant& white, const Entrant& black) {
  pgn::Game game{.start = played.start, .outcome = played.outcome};
  pgn::set_tag(game.tags, "Date", fmt::format("{:%Y.%m.%d}", fmt::localtime(std::time(nullptr))));
  pgn::set_tag(game.tags, "White", white.name);
  pgn::set_tag(game.tags, "Black", black.name);
  pgn::set_tag(game.tags, "Termination", termination_of(played));
  if (clock_tag(white.clock) == clock_tag(black.clock)) {
    pgn::set_tag(game.tags, "TimeControl", clock_tag(white.clock));
  } else {
    pgn::set_tag(game.tags, "WhiteTimeControl", clock_tag(white.clock));
    pgn::set_tag(game.tags, "BlackTimeControl", clock_tag(black.clock));
  }
  pgn::NodeIndex last = 0;
  for (const PlayedMove& move : played.moves) {
    last = game.add(last, move.reply.move);
    if (move.reply.score) game.notes[last].comment = move_comment(move);
  }
  pgn::add_to_comment(game.notes[last].comment, played.reason);
  return game;
}

}  // namespace

std::string progress_line(const Match& match, const Standing& standing) {
  const Estimate found = estimate(standing.pairs);
  std::string line = fmt::format("Games {}, {:.1f}%, Elo {}", games_text(standing),
                                 100 * found.score, elo_text(found));
  if (match.sprt) line += ", " + ratio_text(*match.sprt, standing.pairs);
  return line;
}

std::string summary_text(const Match& match, const Standing& standing) {
  std::string text = fmt::format("{} against {}\n", match.entrants[0].name, match.entrants[1].name);
  const auto add_row = [&](std::string_view heading, const std::string& value) {
    text += fmt::format("{:<14} {}\n", heading, value);
  };
  add_row("Games", games_text(standing));
  if (standing.games() == 0) return text;
  const Estimate found = estimate(standing.pairs);
  add_row("Score", fmt::format("{:.1f}%", 100 * found.score));
  const bool bounded = std::isfinite(found.elo_low) || std::isfinite(found.elo_high);
  add_row("Elo", elo_text(found) + (bounded ? fmt::format(" (95%: {:+.1f} to {:+.1f})",
                                                          found.elo_low, found.elo_high)
                                            : ""));
  add_row("Pairs", fmt::format("{} (0 to 2 points)", fmt::join(standing.pairs, ", ")));
  if (const auto& sprt = match.sprt) {
    add_row("SPRT", fmt::format("{}: Elo {} or {}, {}", name_of(sprt->verdict(standing.pairs)),
                                sprt->elo0, sprt->elo1, ratio_text(*sprt, standing.pairs)));
  }
  add_row("Adjudicated", std::to_string(standing.adjudicated));
  for (std::size_t kind = 0; kind < offence_kinds; ++kind) {
    add_row(offence_names[kind].heading,
            fmt::format("{} and {}", standing.offences[0][kind], standing.offences[1][kind]));
  }
  return text;
}

Json summary_json(const Match& match, const Standing& standing) {
  constexpr double unknown = std::numeric_limits<double>::quiet_NaN();
  // What is not finite is written as null.
  const Estimate found = standing.games() > 0 ? estimate(standing.pairs)
                                              : Estimate{unknown, unknown, unknown, unknown};
  Json summary = {{"names", Json::array({match.entrants[0].name, match.entrants[1].name})},
                  {"games", standing.games()},
                  {"wins", standing.wins},
                  {"draws", standing.draws},
                  {"losses", standing.losses},
                  {"pairs", standing.pairs},
                  {"adjudicated", standing.adjudicated},
                  {"score", found.score},
                  {"elo", found.elo},
                  {"elo_low", found.elo_low},
                  {"elo_high", found.elo_high}};
  for (std::size_t kind = 0; kind < offence_kinds; ++kind) {
    summary[offence_names[kind].field] = {standing.offences[0][kind], standing.offences[1][kind]};
  }
  if (const auto& sprt = match.sprt) {
    summary["sprt"] = {{"llr", sprt->log_likelihood_ratio(standing.pairs)},
                       {"lower", sprt->lower_bound()},
                       {"upper", sprt->upper_bound()},
                       {"verdict", name_of(sprt->verdict(standing.pairs))}};
  }
  return summary;
}

std::string pair_as_pgn(const Match& match, const PlayedPair& pair, int number) {
  std::string text;
  for (std::size_t index = 0; index < pair.size(); ++index) {
    pgn::Game game = game_of(pair[index], match.entrants[entrant_with(Colour::white, index)],
                             match.entrants[entrant_with(Colour::black, index)]);
    pgn::set_tag(game.tags, "Round", fmt::format("{}.{}", number, index + 1));
    text += pgn::write_game(game);
  }
  return text;
}

}  // namespace parlour::chess::match
