#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <cstring>
#include <iostream>
#include <memory>

#include "base/platform_text.hpp"
#include "base/strings.hpp"
#include "games/chess/commands/bad_game.hpp"
#include "games/chess/commands/chess_command.hpp"
#include "games/chess/notation/write_move.hpp"
#include "games/chess/pgn/writer.hpp"
#include "games/common/commands/output.hpp"

namespace parlour::chess {
namespace {

struct PgnFlags {
  std::string file;
  std::string to = "pgn";
  bool json = false;
};

/// A file, or standard input for `-`, a piece at a time.
class InputFile {
 public:
  explicit InputFile(const std::string& name)
      : file_(name == "-" ? fdopen(dup(STDIN_FILENO), "rb") : std::fopen(name.c_str(), "rbe"),
              std::fclose),
        error_(file_ ? 0 : errno) {}

  /// The next piece, which starts with what was left of the one before after its `used` bytes.
  std::string_view next_piece(std::size_t used) {
    if (error_ != 0) return {};
    const std::size_t left = size_ - used;
    std::memmove(piece_.data(), piece_.data() + used, left);
    size_ = left + std::fread(piece_.data() + left, 1, piece_.size() - left, file_.get());
    if (std::ferror(file_.get()) != 0) error_ = errno;
    return {piece_.data(), size_};
  }

  /// Zero if it is not known.
  [[nodiscard]] std::uint64_t size() const {
    struct stat facts{};
    return error_ == 0 && fstat(fileno(file_.get()), &facts) == 0 ? facts.st_size : 0;
  }
  [[nodiscard]] bool ended() const { return size_ < piece_.size(); }
  [[nodiscard]] int error() const { return error_; }

 private:
  std::unique_ptr<FILE, int (*)(FILE*)> file_;
  int error_;
  std::vector<char> piece_ = std::vector<char>(128 << 10);
  std::size_t size_ = 0;
};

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
  InputFile file(flags.file);
  const bool prints_games = flags.json || flags.to != "none";
  ProgressBar progress("Reading", prints_games && isatty(STDOUT_FILENO) != 0 ? 0 : file.size());
  pgn::Reader reader(flags.json || flags.to == "pgn" ? pgn::Detail::everything
                                                     : pgn::Detail::moves);
  Encoding encoding = Encoding::ascii;
  std::size_t used = 0;
  std::string text;
  Exit status = Exit::done;
  std::uint64_t bytes_read = 0;
  for (bool more = true; more && std::cout; text.clear()) {
    const std::string_view piece = file.next_piece(used);
    if (file.error() != 0) {
      const Json params = {{"file", printable(flags.file, 200)},
                           {"cause", std::strerror(file.error())}};
      return give_up({Fault::not_found, {"pgn.cannot_read", params}}, flags.json);
    }
    if (const auto format = bytes_read == 0 ? pgn::packed_format(piece) : std::nullopt) {
      return give_up({Fault::bad_request, {"pgn.not_text", {{"format", *format}}}}, flags.json);
    }
    more = !file.ended();
    used = decode_text(piece, !more, encoding, text);
    reader.feed(text);
    if (!more) reader.finish();
    while (const pgn::Entry* entry = reader.next()) {
      if (entry->fault) {
        status = report_bad_game(entry->number(), error_in(*entry), flags.json);
      } else {
        if (!entry->warnings.empty()) report_warnings(*entry);
        print_game(*entry, flags);
      }
    }
    progress.show(bytes_read += used);
  }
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
