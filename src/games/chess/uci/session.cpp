#include "games/chess/uci/session.hpp"

#include <istream>
#include <random>

#include "base/strings.hpp"
#include "games/chess/notation/read_move.hpp"
#include "games/chess/rules/moves.hpp"
#include "games/chess/uci/bench.hpp"
#include "games/chess/uci/book.hpp"
#include "games/chess/uci/thinker.hpp"

namespace parlour::chess::uci {
namespace {

/// Ends at a CR as at an LF, and keeps one byte more than `longest_line` at most. It goes to the
/// buffer, since the stream would flush its tied output behind the back of the other thread.
std::optional<std::string> read_line(std::streambuf& in) {
  std::string line;
  for (int byte = in.sbumpc(); byte != std::streambuf::traits_type::eof(); byte = in.sbumpc()) {
    if (byte == '\n' || byte == '\r') return line;
    if (line.size() <= longest_line) line += static_cast<char>(byte);
  }
  return line.empty() ? std::nullopt : std::optional(std::move(line));
}

class Session {
 public:
  Session(std::ostream& out, const Explanations& explanations)
      : explanations_(explanations), voice_(out) {}

  void run(std::streambuf& in) {
    while (!quitting_) {
      const auto line = read_line(in);
      if (!line) return finish_searches();
      const Request request = line->size() > longest_line
                                  ? Request{.fault = "A line of over a megabyte was ignored."}
                                  : read_request(*line);
      if (!request.fault.empty()) voice_.remark(request.fault);
      std::visit([this](const auto& command) { obey(command); }, request.command);
    }
  }

 private:
  void obey(Signal signal) {
    switch (signal) {
      case Signal::none: return;
      case Signal::uci: return identify();
      case Signal::is_ready: thinker_.get_ready(settings_); return voice_.say("readyok");
      case Signal::new_game: seed_ = std::random_device()(); return thinker_.forget();
      case Signal::stop: return thinker_.stop();
      case Signal::ponder_hit: return thinker_.ponder_hit();
      case Signal::bench: finish_searches(); return voice_.say(bench_line(run_bench()));
      case Signal::quit: quitting_ = true;
    }
  }

  void obey(const SetOption& option) {
    if (is_clear_hash(option)) return thinker_.forget();
    const bool was_chess960 = settings_.chess960;
    std::string fault = apply_option(option, settings_);
    if (lower_case(option.name) == "bookfile") fault = book_.open(settings_.book_file);
    if (!fault.empty()) voice_.remark(fault);
    if (settings_.chess960 != was_chess960) obey(SetPosition(position_as_given_));
  }

  void obey(const SetPosition& command) {
    const Variant variant{.chess960 = settings_.chess960};
    const auto start = command.fen ? read_fen(*command.fen, variant) : Position::opening(variant);
    if (const auto* fault = std::get_if<FenFault>(&start)) {
      return voice_.remark("The position is unchanged. " + explanations_.fen(*fault));
    }
    GameSoFar game{std::get<Position>(start)};
    for (const std::string& text : command.moves) {
      const bool passes = text == "0000" && !game.position.in_check();
      const FoundMove found = passes ? FoundMove{} : read_move(game.position, text);
      if (!found)
        return voice_.remark("The position is unchanged. " + why_not(game.position, text));
      game.play(found.move);
    }
    game_ = std::move(game);
    position_as_given_ = command;
  }

  void obey(const Go& go) {
    std::vector<Move> candidates;
    std::string fault;
    for (const std::string& text : go.search_moves) {
      if (const FoundMove found = read_move(game_.position, text)) {
        candidates.push_back(found.move);
      } else if (fault.empty()) {
        fault = why_not(game_.position, text);
      }
    }
    if (!fault.empty()) voice_.remark(fault);
    const auto known = book_move(go, candidates);
    thinker_.search(
        std::make_shared<Task>(game_, go, std::move(candidates), settings_, seed_, known));
  }

  /// Whoever is analysing wants the engine's own view.
  std::optional<Move> book_move(const Go& go, std::span<const Move> candidates) {
    if (!settings_.own_book || go.infinite || go.mate || settings_.lines > 1) return std::nullopt;
    const MoveList legal = legal_moves(game_.position);
    if (candidates.empty()) candidates = {legal.begin(), legal.end()};
    Board board = game_.position.board();
    board.passed |= game_.passed;
    return book_.choose(book_key(board), candidates, seed_);
  }

  void identify() {
    std::string lines = "id name Parlour " PARLOUR_VERSION "\nid author the Parlour project\n";
    for (const std::string& option : describe_options()) lines += option + '\n';
    voice_.say(lines + "uciok");
  }

  void finish_searches() {
    thinker_.stop_open_ended();
    thinker_.wait_until_idle();
  }

  [[nodiscard]] std::string why_not(const Position& position, const std::string& move) const {
    return in_quotes(move) + " cannot be played: " + explanations_.move(position, move);
  }

  const Explanations& explanations_;
  Voice voice_;
  Settings settings_;
  SetPosition position_as_given_;
  GameSoFar game_;
  Book book_;
  std::uint64_t seed_ = std::random_device()();  ///< The levels and the book vary their play by it.
  bool quitting_ = false;
  Thinker thinker_{voice_};
};

}  // namespace

void converse(std::istream& in, std::ostream& out, const Explanations& explanations) {
  Session(out, explanations).run(*in.rdbuf());
}

}  // namespace parlour::chess::uci
