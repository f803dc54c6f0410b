#include "games/chess/pgn/tags.hpp"

#include <algorithm>
#include <bitset>

#include "base/strings.hpp"
#include "games/chess/pgn/comment.hpp"

namespace parlour::chess::pgn {
namespace {

// In small letters, without spaces, punctuation or the word "chess".
constexpr auto standard_names = std::to_array<std::string_view>(
    {"", "standard", "std", "normal", "regular", "classic", "classical", "orthodox", "traditional",
     "fide", "none", "schach", "fromposition", "odds", "bullet", "blitz", "rapid", "lightning",
     "correspondence"});
constexpr auto chess960_names = std::to_array<std::string_view>(
    {"960", "fischerandom", "fischerrandom", "fischer", "fischerrandom960", "960fischerrandom",
     "frc", "dfrc", "freestyle", "wildfr", "schach960", "9lx"});
constexpr auto set_up_tags = std::to_array<std::string_view>({"FEN", "SetUp", "Variant"});

bool same_name(std::string_view a, std::string_view b) {
  return std::ranges::equal(a, b, [](char x, char y) { return (x | ' ') == (y | ' '); });
}

bool is_among(std::span<const std::string_view> names, std::string_view variant) {
  std::string bare = lower_case(variant);
  std::erase_if(bare, [](char c) { return is_ascii(c) && !is_letter(c) && !is_digit(c); });
  constexpr std::string_view chess = "chess";
  if (const std::size_t at = bare.find(chess); at != std::string::npos)
    bare.erase(at, chess.size());
  return std::ranges::find(names, bare) != names.end();
}

/// Only Shredder-FEN and X-FEN name a castling rook's file, so that alone says Chess960.
bool names_rook_files(std::string_view fen) {
  const auto fields = split_on_spaces(fen);
  return fields.size() > 2 && fields[2].find_first_of("ABCDEFGHabcdefgh") != std::string_view::npos;
}

/// Both sides may castle both ways, from the same files, and those are not the usual ones.
bool is_shuffled(std::string_view fen) {
  const auto read = read_fen(fen, {.chess960 = true});
  const auto* position = std::get_if<Position>(&read);
  if (position == nullptr) return false;
  bool usual = true;
  for (const Wing wing : {Wing::king, Wing::queen}) {
    const auto white = position->castling_right(Colour::white, wing);
    const auto black = position->castling_right(Colour::black, wing);
    if (!white || !black || file_of(white->king) != file_of(black->king) ||
        file_of(white->rook) != file_of(black->rook)) {
      return false;
    }
    usual = usual && file_of(white->king) == 4 && file_of(white->rook) % 7 == 0;
  }
  return !usual;
}

/// Comments may stand among tags. Stays put unless another tag follows.
bool skip_to_tag(Scanner& in) {
  const std::size_t start = in.at();
  in.skip_spaces();
  if (in.peek() == '[' ? !in.at_command() : at_unopened_tag(in)) return true;
  in.skip_comments();
  if (in.at_tag()) return true;
  in.go_to(start);
  return false;
}

/// Spots a name that comes twice, mostly without comparing any.
class NamesSeen {
 public:
  bool repeats(std::string_view name, std::span<const TagPair> earlier) {
    const std::size_t slot = (name.size() * 37 + static_cast<unsigned char>(name.front()) * 11 +
                              static_cast<unsigned char>(name.back())) %
                             slots_.size();
    const bool perhaps = slots_[slot];
    slots_[slot] = true;
    return perhaps && std::ranges::find(earlier, name, &TagPair::name) != earlier.end();
  }

 private:
  std::bitset<512> slots_;
};

}  // namespace

bool at_unquoted_tag(const Scanner& in) {
  if (in.peek() != '[') return false;
  Scanner ahead = in.probe();
  const auto pair = ahead.take_tag();
  if (!pair || pair->value.empty() || !ahead.at_line_end()) return false;
  const auto is_its_name = [&](std::string_view name) { return same_name(name, pair->name); };
  return std::ranges::any_of(roster, is_its_name, &TagPair::name) ||
         std::ranges::any_of(set_up_tags, is_its_name);
}

bool at_unopened_tag(const Scanner& in) {
  if (!is_letter(in.peek())) return false;
  const std::string_view line = trimmed(in.probe().take_line());
  return line.ends_with("\"]") && line.find('[') == std::string_view::npos;
}

std::optional<GameFault> read_tag_section(Scanner& in, std::vector<TagPair>& pairs) {
  struct Break {
    std::size_t at;
    std::size_t pairs;
  };
  std::optional<GameFault> fault;
  Break blank_line{0, 0};
  NamesSeen seen;
  for (Break here{in.at(), 0}; skip_to_tag(in); here = {in.at(), pairs.size()}) {
    const std::size_t start = in.at();
    const std::string_view gap = in.since(here.at);
    if (gap.size() > 1 && gap != "\r\n" && in.line_ends_before(start) > 1) blank_line = here;
    const auto pair = in.take_tag();
    if (!pair || pairs.size() == most_tags) {
      using enum GameFault::Kind;
      if (!fault)
        fault = GameFault{pair ? too_many_tags : bad_tag, start, std::string(in.since(start))};
      continue;
    }
    // A blank line may part one game's tags, or two games of which the first has no moves.
    if (seen.repeats(pair->name, pairs) && (blank_line.pairs > 0 || pair->name == "Event")) {
      const Break end = blank_line.pairs > 0 ? blank_line : here;
      in.go_to(end.at);
      pairs.resize(end.pairs);
      return fault && fault->offset < end.at ? fault : std::nullopt;
    }
    pairs.push_back(*pair);
  }
  return fault;
}

const TagPair* find_tag(std::span<const TagPair> pairs, std::string_view name) {
  const TagPair* found = nullptr;
  for (const TagPair& pair : pairs) {
    if (same_name(pair.name, name)) found = &pair;
  }
  return found;
}

bool names_standard_chess(std::string_view variant) {
  return is_among(standard_names, variant);
}

std::variant<Position, GameFault> starting_position(std::span<const TagPair> pairs,
                                                    std::string_view game_text) {
  static const Position ordinary;
  const auto fault_in = [&](const TagPair& pair, GameFault::Kind kind) {
    return GameFault{kind, static_cast<std::size_t>(pair.value.data() - game_text.data()),
                     std::string(pair.value)};
  };
  const TagPair* variant = find_tag(pairs, "Variant");
  const bool chess960 = variant != nullptr && is_among(chess960_names, variant->value);
  if (variant != nullptr && !chess960 && !names_standard_chess(variant->value)) {
    return fault_in(*variant, GameFault::Kind::other_variant);
  }
  const TagPair* fen = find_tag(pairs, "FEN");
  if (fen == nullptr || trimmed(fen->value).empty()) {
    return chess960 ? Position::opening({.chess960 = true}) : ordinary;
  }
  const bool shuffled = names_rook_files(fen->value) || is_shuffled(fen->value);
  auto read = read_fen(fen->value, {.chess960 = chess960 || shuffled});
  if (const auto* position = std::get_if<Position>(&read)) return *position;
  GameFault fault = fault_in(*fen, GameFault::Kind::bad_position);
  fault.fen = std::get<FenFault>(std::move(read));
  return fault;
}

void set_tag(Tags& tags, std::string_view name, std::string_view value) {
  for (const TagPair& standard : roster) {
    if (same_name(name, standard.name)) name = standard.name;
  }
  for (const std::string_view standard : set_up_tags) {
    if (same_name(name, standard)) name = standard;
  }
  constexpr std::size_t longest_name = 255;
  std::string plain(name.substr(0, longest_name));
  std::ranges::replace_if(plain, [](char c) { return !is_letter(c) && !is_digit(c); }, '_');
  if (!plain.empty()) tags.insert_or_assign(std::move(plain), without_controls(value));
}

std::string without_escapes(std::string_view value) {
  std::string plain;
  plain.reserve(value.size());
  for (; !value.empty(); value.remove_prefix(1)) {
    if (value.starts_with("\\\"") || value.starts_with("\\\\")) value.remove_prefix(1);
    plain += value.front();
  }
  return plain;
}

}  // namespace parlour::chess::pgn
