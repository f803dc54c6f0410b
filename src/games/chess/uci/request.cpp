#include "games/chess/uci/request.hpp"

#include <algorithm>
#include <charconv>
#include <limits>
#include <span>

#include "base/strings.hpp"
#include "games/chess/engine/score.hpp"

namespace parlour::chess::uci {
namespace {

using Tokens = std::span<const std::string_view>;

constexpr int most_moves_to_go = 1000;
constexpr std::int64_t most_nodes = std::int64_t{1} << 60;

/// Debugging has nothing to add here, and there is nothing to register.
constexpr auto signals = std::to_array<std::pair<std::string_view, Signal>>({
    {"uci", Signal::uci},
    {"isready", Signal::is_ready},
    {"ucinewgame", Signal::new_game},
    {"stop", Signal::stop},
    {"ponderhit", Signal::ponder_hit},
    {"bench", Signal::bench},
    {"quit", Signal::quit},
    {"debug", Signal::none},
    {"register", Signal::none},
});

constexpr auto go_words = std::to_array<std::string_view>(
    {"wtime", "btime", "winc", "binc", "movestogo", "movetime", "depth", "mate", "nodes",
     "searchmoves", "infinite", "ponder"});

bool is_go_word(std::string_view word) {
  return std::ranges::find(go_words, word) != go_words.end();
}

std::string joined(Tokens tokens) {
  std::string text;
  for (const std::string_view token : tokens) text.append(text.empty() ? "" : " ").append(token);
  return text;
}

/// Those before the word, and those after it.
std::pair<Tokens, Tokens> split_at_word(std::string_view word, Tokens tokens) {
  const auto found = std::ranges::find(tokens, word);
  return {{tokens.begin(), found}, {found == tokens.end() ? found : found + 1, tokens.end()}};
}

Request read_set_option(Tokens tokens) {
  const auto [name, value] = split_at_word("value", split_at_word("name", tokens).second);
  if (name.empty()) return {.fault = "Expected: setoption name NAME [value VALUE]"};
  if (value.empty()) return {SetOption{joined(name)}};
  // As it was written, since a file's name may have any spaces in it.
  const auto* start = std::to_address(value.front().begin());
  return {SetOption{joined(name), {start, std::to_address(value.back().end())}}};
}

Request read_set_position(Tokens tokens) {
  const auto [start, moves] = split_at_word("moves", tokens);
  SetPosition command;
  if (!start.empty() && start.front() == "fen") {
    command.fen = joined(start.subspan(1));
  } else if (start.size() != 1 || start.front() != "startpos") {
    return {.fault = "Expected: position startpos|fen FEN [moves MOVE...]"};
  }
  command.moves.assign(moves.begin(), moves.end());
  return {std::move(command)};
}

void set_limit(std::string_view word, std::int64_t number, Go& go) {
  const auto count = [&](int least, int most) {
    return static_cast<int>(std::clamp<std::int64_t>(number, least, most));
  };
  const Millis time = std::clamp(Millis(number), -longest_time, longest_time);
  const std::size_t colour = index_of(word.front() == 'w' ? Colour::white : Colour::black);
  if (word == "wtime" || word == "btime") go.time[colour] = time;
  if (word == "winc" || word == "binc") go.increment[colour] = std::max(time, Millis(0));
  if (word == "movetime") go.move_time = std::max(time, Millis(0));
  if (word == "movestogo") go.moves_to_go = count(0, most_moves_to_go);
  if (word == "depth") go.depth = count(1, most_plies);
  if (word == "mate") go.mate = count(1, most_plies / 2);
  if (word == "nodes") go.nodes = std::clamp<std::int64_t>(number, 1, most_nodes);
}

Request read_go(Tokens tokens) {
  Go go;
  std::string fault;
  for (auto next = tokens.begin(); next != tokens.end();) {
    const std::string_view word = *next++;
    if (!is_go_word(word)) {
      if (fault.empty()) fault = in_quotes(word) + " is not part of go.";
    } else if (word == "infinite" || word == "ponder") {
      (word == "infinite" ? go.infinite : go.ponder) = true;
    } else if (word == "searchmoves") {
      while (next != tokens.end() && !is_go_word(*next)) go.search_moves.emplace_back(*next++);
    } else {
      const bool has_value = next != tokens.end() && !is_go_word(*next);
      const auto number = has_value ? read_number(*next++) : std::nullopt;
      if (!number && fault.empty()) fault = std::string(word) + " needs a number.";
      // With the limit left out, the search might never end.
      set_limit(word, number.value_or(0), go);
    }
  }
  return {std::move(go), std::move(fault)};
}

std::optional<Request> read_command(std::string_view word, Tokens rest) {
  if (word == "setoption") return read_set_option(rest);
  if (word == "position") return read_set_position(rest);
  if (word == "go") return read_go(rest);
  for (const auto& [name, signal] : signals) {
    if (name == word) return Request{signal};
  }
  return std::nullopt;
}

}  // namespace

Request read_request(std::string_view line) {
  constexpr std::string_view byte_order_mark = "\xef\xbb\xbf";
  if (line.starts_with(byte_order_mark)) line.remove_prefix(byte_order_mark.size());
  const std::vector<std::string_view> tokens = split_on_spaces(line);
  if (tokens.empty()) return {};
  const std::string unknown = in_quotes(tokens.front()) + " is not a command.";
  // The specification has unknown words skipped, and the rest of the line read.
  for (std::size_t index = 0; index < tokens.size(); ++index) {
    auto request = read_command(tokens[index], Tokens(tokens).subspan(index + 1));
    if (!request) continue;
    if (index > 0) request->fault = unknown;
    return std::move(*request);
  }
  return {.fault = unknown};
}

std::optional<std::int64_t> read_number(std::string_view word) {
  using Limits = std::numeric_limits<std::int64_t>;
  if (word.starts_with('+')) word.remove_prefix(1);
  std::int64_t number = 0;
  const char* const last = word.data() + word.size();
  const auto [end, error] = std::from_chars(last - word.size(), last, number);
  const std::string_view rest(end, last);
  const bool fraction =
      rest.starts_with('.') && rest.find_first_not_of("0123456789", 1) == std::string_view::npos;
  if (error == std::errc::invalid_argument || (!rest.empty() && !fraction)) return std::nullopt;
  if (error == std::errc{}) return number;
  return word.starts_with('-') ? Limits::min() : Limits::max();
}

std::string in_quotes(std::string_view text) {
  return '"' + printable(text) + '"';
}

}  // namespace parlour::chess::uci
