#include <unistd.h>

#include <iostream>

#include <filesystem>
#include "base/platform_text.hpp"
#include "base/strings.hpp"
#include "games/chess/commands/bad_game.hpp"
#include "games/chess/commands/chess_command.hpp"
#include "games/chess/notation/write_move.hpp"
#include "games/chess/pgn/writer.hpp"
#include "games/common/commands/input.hpp"
#include "games/common/commands/output.hpp"

namespace parlour::chess {
namespace {

struct PgnFlags {
  std::string file;
  std::string to = "pgn";
  bool json = false;
};

/// Zero if it is not known, as for a pipe.
std::uint64_t size_of_input(const std::string& name) {
  std::error_code error;
  const auto size = std::filesystem::file_size(name == "-" ? "/dev/stdin" : name, error);
  return error ? 0 : size;
}

std::vector<std::string> main_line_in(const pgn::Game& game,
                                      std::string (*write)(const Position&, Move)) {
  std::vector<std::string> moves;
  Position position = game.start;
  for (const Move move : game.main_line()) {
    moves.push_back(write(position, move));
    position.play_unchecked(move);
  }
  return moves;
}

void print_game(const pgn::Entry& entry, const PgnFlags& flags) {
  const pgn::Game& game = entry.game;
  if (flags.json) {
    print_json({{"number", entry.number()},
                {"tags", game.tags},
                {"san", main_line_in(game, write_san)},
                {"uci", main_line_in(game, write_uci)},
                {"fen", write_fen(game.last_position())},
                {"result", pgn::marker_of(game.outcome)},
                {"warnings", warnings_in(entry)}});
  } else if (flags.to == "pgn") {
    std::cout << pgn::write_game(game);
  } else if (flags.to == "fen") {
    std::cout << write_fen(game.last_position()) << '\n';
  } else if (flags.to == "uci") {
    std::string line;
    for (const std::string& move : main_line_in(game, write_uci))
      line.append(line.empty() ? "" : " ").append(move);
    std::cout << line << '\n';
  }
}

Exit run_pgn(PgnFlags flags) {
  flags.to = lower_case(flags.to);
  const bool prints_games = flags.json || flags.to != "none";
  ProgressBar progress("Reading",
                       prints_games && isatty(STDOUT_FILENO) != 0 ? 0 : size_of_input(flags.file));
  pgn::Reader reader(flags.json || flags.to == "pgn" ? pgn::Detail::everything
                                                     : pgn::Detail::moves);
  Encoding encoding = Encoding::ascii;
  std::string text;
  Exit status = Exit::done;
  std::uint64_t bytes_read = 0;
  const auto read = read_pieces(flags.file, [&](std::string& bytes, bool last) -> Checked<void> {
    if (const auto format = bytes_read == 0 ? pgn::packed_format(bytes) : std::nullopt) {
      return refuse(Fault::bad_request, "pgn.not_text", {{"format", *format}});
    }
    text.clear();
    const std::size_t used = decode_text(bytes, last, encoding, text);
    bytes.erase(0, used);
    reader.feed(text);
    if (last) reader.finish();
    while (const pgn::Entry* entry = reader.next()) {
      if (entry->fault) {
        status = report_bad_game(entry->number(), error_in(*entry), flags.json);
      } else {
        if (!entry->warnings.empty()) report_warnings(*entry);
        print_game(*entry, flags);
      }
    }
    progress.show(bytes_read += used);
    if (!std::cout) return refuse(Fault::unavailable, "console.cannot_write");
    return {};
  });
  if (!std::cout) return status;  // `main` reports it.
  if (!read && read.error().reason.key == "console.cannot_read") {
    return give_up({Fault::not_found, {"pgn.cannot_read", read.error().reason.params}}, flags.json);
  }
  if (!read) return give_up(read.error(), flags.json);
  if (reader.place().games_before == 0)
    return give_up({Fault::bad_request, {"pgn.no_game"}}, flags.json);
  return status;
}

}  // namespace

Command pgn_command() {
  const auto flags = std::make_shared<PgnFlags>();
  return {.name = "pgn",
          .summary = "Check every move of the games in a PGN file, and convert them",
          .example = "parlour chess pgn club.pgn --to fen",
          .flags = {{.name = "FILE",
                     .help = "The games; - is standard input",
                     .value = &flags->file,
                     .required = true},
                    {.name = "--to",
                     .help = "Export format, each game's last position, its main line, or nothing",
                     .value = &flags->to,
                     .choices = {"pgn", "fen", "uci", "none"}},
                    {"--json", "Print each game as JSON instead", &flags->json}},
          .run = [flags] { return run_pgn(*flags); }};
}

}  // namespace parlour::chess
