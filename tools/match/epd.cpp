#include "match/epd.hpp"

#include <fmt/format.h>

#include <stdexcept>

#include "base/platform_text.hpp"
#include "base/strings.hpp"
#include "games/chess/notation/fen.hpp"
#include "games/chess/notation/read_move.hpp"
#include "games/chess/rules/moves.hpp"
#include "match/files.hpp"

namespace parlour::chess::match {
namespace {

/// Four fields, and the two counters if they are there.
std::size_t fen_length(std::string_view line) {
  const auto words = split_on_spaces(line.substr(0, line.find(';')));
  if (words.empty()) return 0;
  std::size_t fields = std::min<std::size_t>(words.size(), 4);
  while (fields < std::min<std::size_t>(words.size(), 6) && parse_int(words[fields])) ++fields;
  return static_cast<std::size_t>(words[fields - 1].end() - line.begin());
}

/// Takes the text up to the next semicolon that is not in quotes.
std::string_view take_operation(std::string_view& rest) {
  std::size_t end = 0;
  for (bool quoted = false; end < rest.size() && (quoted || rest[end] != ';'); ++end) {
    if (rest[end] == '"') quoted = !quoted;
  }
  const std::string_view operation = trimmed(rest.substr(0, end));
  rest.remove_prefix(std::min(end + 1, rest.size()));
  return operation;
}

void apply_operation(std::string_view operation, EpdRecord& record) {
  const auto words = split_on_spaces(operation);
  if (words.empty()) return;
  if (words.front() == "id") {
    record.id = printable(trimmed(operation.substr(2)));
    std::erase(record.id, '"');
  }
  if (words.front() != "bm" && words.front() != "am") return;
  for (const std::string_view text : std::span(words).subspan(1)) {
    const FoundMove found = read_move(record.position, text);
    if (!found) throw std::runtime_error(fmt::format("{} is not a legal move.", printable(text)));
    (words.front() == "bm" ? record.best : record.avoided).push_back(found.move);
  }
}

EpdRecord read_record(std::string_view line, Variant variant) {
  const std::string_view fen = line.substr(0, fen_length(line));
  const auto position = read_fen(fen, variant);
  if (position.index() != 0) {
    throw std::runtime_error(
        fmt::format("\"{}\" is not a playable position in FEN.", printable(fen, 100)));
  }
  EpdRecord record{std::get<Position>(position)};
  if (legal_moves(record.position).empty()) throw std::runtime_error("the game is already over.");
  for (std::string_view rest = line.substr(fen.size()); !rest.empty();) {
    apply_operation(take_operation(rest), record);
  }
  return record;
}

}  // namespace

std::vector<EpdRecord> read_epd(std::string_view bytes, Variant variant) {
  const std::string text = to_utf8(bytes);
  std::vector<EpdRecord> records;
  std::string_view rest = text;
  for (int number = 1; !rest.empty(); ++number) {
    const std::size_t end = std::min(rest.find_first_of("\r\n"), rest.size());
    const std::string_view line = trimmed(rest.substr(0, end));
    rest.remove_prefix(std::min(end + (rest.substr(end, 2) == "\r\n" ? 2 : 1), rest.size()));
    if (line.empty() || line.front() == '#') continue;
    try {
      records.push_back(read_record(line, variant));
    } catch (const std::runtime_error& error) {
      throw std::runtime_error(fmt::format("Line {}: {}", number, error.what()));
    }
  }
  return records;
}

std::vector<EpdRecord> load_epd(const std::string& path, Variant variant) {
  auto records = read_epd(bytes_of(path), variant);
  if (records.empty()) throw std::runtime_error(printable(path, 200) + " holds no position.");
  return records;
}

}  // namespace parlour::chess::match
