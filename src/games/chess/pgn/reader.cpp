#include "games/chess/pgn/reader.hpp"

#include "base/strings.hpp"

namespace parlour::chess::pgn {
namespace {

/// Where to cut a passage that overflows its window: clear of the end, and between characters.
std::size_t cut_in(std::string_view window) {
  std::size_t cut = window.size() - lookahead;
  while (cut < window.size() && continues_character(window[cut])) ++cut;
  return cut;
}

}  // namespace

void Reader::feed(std::string_view text) {
  text_.erase(0, used_);
  used_ = 0;
  text_ += text;
}

const Entry* Reader::next() {
  using enum Place::Within;
  while (true) {
    const std::string_view rest = std::string_view(text_).substr(used_);
    if (rest.empty() || (!finished_ && rest.size() < wanted_)) return nullptr;
    const std::string_view window = rest.substr(0, window_size_);
    Scanner in(window);
    Passage passage = Passage::text;
    if (place_.within == overlong_game) {
      in.skip_to_game();
    } else {
      passage = passages_.read(in, place_.within == line_of_text, entry_.game, report_);
    }

    const bool full = window.size() == window_size_;
    const bool settled = in.reach() + lookahead <= window.size() || (finished_ && !full);
    if (!settled && !full) {
      wanted_ = std::min(2 * rest.size(), window_size_);
      return nullptr;
    }
    wanted_ = 0;
    const std::size_t size = settled ? in.at() : std::min(in.at(), cut_in(window));
    const bool cut_short = size < in.at();
    if (passage == Passage::game) close_entry(window, size, cut_short);
    advance(window, size);
    if (cut_short && (passage == Passage::game || place_.within == overlong_game)) {
      place_.within = overlong_game;
    } else {
      place_.within = passage == Passage::text_within_line ? line_of_text : nothing;
    }
    if (passage == Passage::game) return &entry_;
  }
}

void Reader::close_entry(std::string_view window, std::size_t size, bool cut_short) {
  entry_.place = place_;
  entry_.size = size;
  ++place_.games_before;
  using enum GameFault::Kind;
  std::optional<GameFault>& fault = entry_.fault = std::move(report_.fault);
  if (cut_short && (!fault || fault->kind < too_deep)) fault = GameFault{too_long};
  entry_.warnings = std::move(report_.warnings);
  if (fault) {
    fault->line = place_.line + count_lines(window, fault->offset);
    entry_.warnings.clear();
  }
  for (GameFault& warning : entry_.warnings) {
    warning.line = place_.line + count_lines(window, warning.offset);
  }
}

void Reader::advance(std::string_view window, std::size_t size) {
  place_.offset += size;
  place_.line += count_lines(window, size);
  used_ += size;
}

std::optional<std::string_view> packed_format(std::string_view start_of_file) {
  constexpr auto signatures = std::to_array<std::pair<std::string_view, std::string_view>>(
      {{"PK\x03\x04", "ZIP"},
       {"\x1f\x8b", "gzip"},
       {"BZh9", "bzip2"},
       {"\x28\xb5\x2f\xfd", "Zstandard"},
       {"\x50\x2a\x4d\x18", "Zstandard"},
       {"\xfd"
        "7zXZ",
        "xz"},
       {"7z\xbc\xaf", "7z"},
       {"Rar!\x1a", "RAR"},
       {"%PDF-", "PDF"},
       {"{\\rtf", "RTF"}});
  for (const auto& [signature, format] : signatures) {
    if (start_of_file.starts_with(signature)) return format;
  }
  return std::nullopt;
}

std::vector<Entry> read_games(std::string_view text) {
  Reader reader;
  reader.feed(text);
  reader.finish();
  std::vector<Entry> entries;
  while (const Entry* entry = reader.next()) entries.push_back(*entry);
  return entries;
}

}  // namespace parlour::chess::pgn
