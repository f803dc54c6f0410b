#include "match/uci_contestant.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <charconv>
#include <set>

#include "base/strings.hpp"
#include "games/chess/notation/fen.hpp"
#include "games/chess/notation/write_move.hpp"
#include "games/chess/rules/moves.hpp"
#include "match/child.hpp"

namespace parlour::chess::match {
namespace {

using UciWords = std::vector<std::string_view>;

std::optional<std::int64_t> number_after(std::string_view key, const UciWords& words) {
  const auto found = std::ranges::find(words, key);
  if (words.end() - found < 2) return std::nullopt;
  std::int64_t number = 0;
  const char* const last = found[1].data() + found[1].size();
  const auto read = std::from_chars(last - found[1].size(), last, number);
  return read.ec == std::errc{} ? std::optional(number) : std::nullopt;
}

Score bounded(std::int64_t number, Score limit) {
  return static_cast<Score>(std::clamp<std::int64_t>(number, -limit, limit));
}

void note_info(UciWords words, Reply& reply) {
  words.erase(std::ranges::find(words, "string"), words.end());
  const auto nodes = number_after("nodes", words);
  const auto time = number_after("time", words);
  if (nodes && time) {
    reply.nodes = static_cast<std::uint64_t>(*nodes);
    reply.searched = Millis(*time);
  }
  if (number_after("multipv", words).value_or(1) != 1) return;
  if (const auto depth = number_after("depth", words)) reply.depth = bounded(*depth, 1000);
  if (const auto score = number_after("cp", words)) reply.score = bounded(*score, slowest_mate - 1);
  if (const auto mate = number_after("mate", words)) {
    const Score moves = bounded(*mate, most_plies);
    reply.score = moves > 0 ? mate_score - 2 * moves + 1 : -mate_score - 2 * moves;
  }
}

std::string position_command(const Turn& turn) {
  std::string command =
      turn.start == Position() ? "position startpos" : "position fen " + write_fen(turn.start);
  if (!turn.moves.empty()) command += " moves";
  // A move's text depends on the position only through its variant.
  for (const Move move : turn.moves) command += ' ' + write_uci(turn.start, move);
  return command;
}

std::string go_command(const Turn& turn, const Allowance& allowance) {
  std::string command = "go";
  if (const auto& own = turn.clocks[index_of(turn.position.turn())]) {
    const Clock white = turn.clocks[index_of(Colour::white)].value_or(*own);
    const Clock black = turn.clocks[index_of(Colour::black)].value_or(*own);
    command +=
        fmt::format(" wtime {} btime {} winc {} binc {}", white.remaining.count(),
                    black.remaining.count(), white.increment.count(), black.increment.count());
  }
  if (allowance.move_time) command += fmt::format(" movetime {}", allowance.move_time->count());
  if (allowance.nodes) command += fmt::format(" nodes {}", *allowance.nodes);
  if (allowance.depth) command += fmt::format(" depth {}", *allowance.depth);
  return command;
}

class UciContestant final : public Contestant {
 public:
  UciContestant(UciProgram program, const Conditions& conditions)
      : program_(std::move(program)), conditions_(conditions) {
    try {
      start();
    } catch (const Forfeit& forfeit) {
      throw std::runtime_error(fmt::format("{} {}.", program_.command.front(), forfeit.what()));
    }
  }
  UciContestant(const UciContestant&) = delete;
  UciContestant& operator=(const UciContestant&) = delete;
  ~UciContestant() override {
    if (child_) child_->send("quit");
  }

  void begin_game(std::uint64_t /*seed*/) override {
    if (!child_) restart();
    child_->send("ucinewgame");
    wait_until_ready({});
  }

  void get_ready(const Turn& turn) override {
    child_->send(position_command(turn));
    wait_until_ready(turn.stop);
  }

  Reply reply(const Turn& turn) override {
    const auto& clock = turn.clocks[index_of(turn.position.turn())];
    const Millis due =
        clock ? clock->remaining : conditions_.allowance.move_time.value_or(Millis());
    Reply reply;
    child_->send(go_command(turn, conditions_.allowance));
    const std::string answer = read_until("bestmove", due, turn.stop, [&](const UciWords& words) {
      if (words.front() == "info") note_info(words, reply);
    });
    const UciWords words = split_on_spaces(answer);
    const std::string_view text = words.size() > 1 ? words[1] : "";
    for (const Move move : legal_moves(turn.position)) {
      if (write_uci(turn.position, move) == text) reply.move = move;
    }
    if (!reply.move.is_null()) return reply;
    throw Forfeit(Offence::illegal_move,
                  fmt::format("played the illegal move \"{}\"", printable(text, 20)));
  }

 private:
  void start() {
    child_.emplace(program_.command);
    child_->send("uci");
    std::set<std::string> offered;
    read_until("uciok", {}, {}, [&](const UciWords& words) {
      if (words.size() < 3 || words[0] != "option" || words[1] != "name") return;
      const auto end = std::find(words.begin() + 2, words.end(), "type");
      offered.insert(lower_case(fmt::to_string(fmt::join(words.begin() + 2, end, " "))));
    });
    const auto set = [&](const std::string& name, const std::string& value) {
      if (!offered.contains(lower_case(name))) return false;
      child_->send("setoption name " + name + (value.empty() ? "" : " value " + value));
      return true;
    };
    const auto insist = [&](const std::string& name, const std::string& value) {
      if (set(name, value)) return;
      throw std::runtime_error(
          fmt::format("{} has no option \"{}\".", program_.command.front(), printable(name)));
    };
    // Engines differ in these defaults, and a fair match cannot.
    set("Threads", std::to_string(conditions_.threads));
    set("Hash", std::to_string(conditions_.hash_megabytes));
    set("OwnBook", "false");
    set("Ponder", "false");
    if (conditions_.chess960) insist("UCI_Chess960", "true");
    for (const auto& [name, value] : program_.options) insist(name, value);
    wait_until_ready({});
  }

  void restart() {
    try {
      start();
    } catch (const std::runtime_error& error) {
      child_.reset();
      throw Forfeit(Offence::crash, fmt::format("did not start again: {}", error.what()));
    }
  }

  void wait_until_ready(const std::stop_token& stop) {
    child_->send("isready");
    read_until("readyok", {}, stop, [](const UciWords&) {});
  }

  /// The line that starts with `word`. Those before it go to `on_other`.
  std::string read_until(std::string_view word, Millis due, const std::stop_token& stop,
                         const std::function<void(const UciWords&)>& on_other) {
    const auto deadline = std::chrono::steady_clock::now() + due + conditions_.patience;
    while (const auto line = child_->read_line(deadline, stop)) {
      const UciWords words = split_on_spaces(*line);
      if (words.empty()) continue;
      if (words.front() == word) return *line;
      on_other(words);
    }
    const bool crashed = child_->has_ended();
    child_.reset();
    if (crashed) throw Forfeit(Offence::crash, fmt::format("ended before it said {}", word));
    throw Forfeit(Offence::hang, fmt::format("never said {}", word));
  }

  UciProgram program_;
  Conditions conditions_;
  std::optional<Child> child_;
};

}  // namespace

std::unique_ptr<Contestant> uci_contestant(const UciProgram& program,
                                           const Conditions& conditions) {
  return std::make_unique<UciContestant>(program, conditions);
}

}  // namespace parlour::chess::match
