// A damaged game reads as the same moves or is refused, unless the damage makes another valid game.
#include "base/random.hpp"
#include "base/strings.hpp"
#include "games/chess/notation/read_move.hpp"
#include "reading.hpp"
#include "support/files.hpp"

namespace parlour::chess::pgn {
namespace {

constexpr std::string_view own_games = R"([Event "Kitchen table"]
[White "Ann"]
[Black "Ben"]
[Result "1-0"]

1. e4 d5 2. exd5 Nf6 3. c4 e5 4. dxe6 Bc5 5. exf7+ Ke7 6. Nf3 Re8 7. fxe8=Q+
Qxe8 8. Be2 Kf8 9. O-O Nc6 10. d4 Bb6 11. Nc3 Bg4 12. Be3 Rd8 13. d5 Bxe3 14.
fxe3 Ne5 15. Nxe5 Bxe2 16. Qxe2 Qxe5 17. Rad1 h6 18. Rd4 a6 1-0

[Event "With clocks"]
[Result "0-1"]

1. d4 {[%clk 0:05:00]} 1... Nf6 {[%clk 0:05:00]} 2. Nc3 {[%clk 0:04:58]} 2... d5
{[%clk 0:04:57]} 3. Bf4 {[%clk 0:04:51]} 3... Bf5 {[%clk 0:04:50]} 4. Qd2 Nc6
5. O-O-O {[%eval 0.10] Better was e3.} 5... Nb4 6. h3 $4 Bxc2 {Oh dear} 0-1

[Event "With variations"]
[Result "1/2-1/2"]

1. c4 e5 (1... c5 2. Nf3 (2. g3 g6) 2... Nf6) 2. Nc3 $1 {The usual move, though
2. g3 is played too.} 2... Nf6 (2... Bb4 3. Nd5) (2... Nc6) 3. g3 d5 4. cxd5 Nxd5
5. Bg2 Nb6 (5... Be6 {is older} 6. Nf3) 6. Nf3 Nc6 7. a3 1/2-1/2

[Event "An ending"]
[Result "*"]
[SetUp "1"]
[FEN "4k3/p7/8/8/8/8/4P3/R3K3 b Q - 0 40"]

40... Kd7 41. O-O-O+ Kc6 42. e4 a5 43. e5 a4 44. e6 a3 45. e7 a2 46. e8=Q+ *
)";

/// Passes a comment or a variation. False if it is not closed.
bool skip_bracketed(std::string_view& text) {
  int depth = 0;
  do {
    const std::size_t last = text.starts_with('{') ? text.find('}') : 0;
    if (text.empty() || last == std::string_view::npos) return false;
    depth += text.starts_with('(') ? 1 : text.starts_with(')') ? -1 : 0;
    text.remove_prefix(last + 1);
  } while (depth > 0);
  return true;
}

/// The main line by the letter of the standard, worked out apart from the reader.
std::optional<std::vector<Move>> strict_reading(Position position, std::string_view text) {
  std::vector<Move> moves;
  while (!(text = trimmed(text)).empty()) {
    if (text.starts_with('{') || text.starts_with('(')) {
      if (!skip_bracketed(text)) return std::nullopt;
      continue;
    }
    const std::size_t digits = text.find_first_not_of("0123456789");
    const bool numbered = digits > 0 && digits < text.size() && text[digits] == '.';
    const std::size_t size = text.starts_with(';') ? text.find('\n')
                             : numbered            ? text.find_first_not_of('.', digits)
                                                   : text.find_first_of(" \r\n{(;$", 1);
    const std::size_t check = text.starts_with(';') ? std::string_view::npos : text.find('+');
    const std::string_view word = text.substr(0, check < size ? check + 1 : size);
    text.remove_prefix(word.size());
    if (read_outcome(word)) return trimmed(text).empty() ? std::optional(moves) : std::nullopt;
    if (numbered && parse_int(word.substr(0, digits)) != position.move_number())
      return std::nullopt;
    if (numbered || word.starts_with(';') || word.starts_with('$')) continue;
    const FoundMove found = read_move(position, word);
    if (!found && word != "--") return std::nullopt;
    moves.push_back(found.move);
    position.play_unchecked(found.move);
  }
  return moves;
}

std::string damaged(std::string text, Random& random) {
  constexpr std::string_view characters = "abcdefghx12345678NBRQKO0-+.*{}()[];$\"' \n_>lI";
  constexpr auto words = std::to_array<std::string_view>(
      {" 00 ", " ** ", " * ", " 1-0 ", " 1500 ", " oops ", " -- ", "\n-- \n", " 7. ", " e4 ",
       "\n\nI thought for a while.\n\n", "\n\nThen ", "\n\n", " 🙂 ", " <b> ", "„", " resigns "});
  const auto below = [&](std::size_t bound) {
    return static_cast<std::size_t>(random.below(static_cast<int>(bound)));
  };
  const std::size_t at = below(text.size());
  const std::size_t gap = std::min(text.find_first_of(" \n", at), text.size());
  std::size_t later_gap = gap;
  for (std::size_t count = 1 + below(4); count > 0; --count) {
    later_gap = std::min(text.find_first_of(" \n", later_gap + 1), text.size());
  }
  switch (below(6)) {
    case 0: return text.erase(at, 1);
    case 1: return text.insert(at, 1, characters[below(characters.size())]);
    case 2: return text.replace(at, 1, 1, characters[below(characters.size())]);
    case 3: return text.insert(gap, words[below(words.size())]);
    case 4: return text.erase(gap, later_gap - gap);
    default: return text.insert(gap, text.substr(gap, later_gap - gap));
  }
}

struct Outcomes {
  int same = 0;
  int refused = 0;
};

void check_damaged(const Game& whole, const std::string& text, Outcomes& outcomes) {
  const std::vector<Entry> entries = read_games(text);
  if (std::ranges::any_of(entries, [](const Entry& entry) { return entry.fault.has_value(); })) {
    ++outcomes.refused;
    return;
  }
  ASSERT_FALSE(entries.empty()) << text;
  // A move among the tags is a game of its own, ahead of the real one.
  const Game& read = entries.back().game;
  const auto is_same = [&](const Entry& entry) {
    return entry.game.main_line() == whole.main_line();
  };
  if (std::ranges::any_of(entries, is_same)) {
    ++outcomes.same;
    return;
  }
  const std::size_t tags_end = text.rfind("\"]") + 2;
  EXPECT_TRUE(strict_reading(read.start, text.substr(tags_end)) == read.main_line())
      << text << "\nread as\n"
      << movetext_of(read);
}

void damage_games(const std::string& file, std::size_t games, int times) {
  Random random(17);
  Outcomes outcomes;
  const std::vector<Entry> entries = read_games(file);
  ASSERT_GE(entries.size(), games);
  for (const Entry& entry : std::span(entries).first(games)) {
    ASSERT_TRUE(!entry.fault && entry.warnings.empty()) << entry.number();
    const std::string text = file.substr(entry.place.offset, entry.size);
    for (int time = 0; time < times; ++time) {
      check_damaged(entry.game, damaged(text, random), outcomes);
    }
  }
  // Neither refusing everything nor harmless damage would do.
  const int all = static_cast<int>(games) * times;
  EXPECT_GT(outcomes.same, all / 5);
  EXPECT_GT(outcomes.refused, all / 10);
}

TEST(PgnDamage, NeverMakesAnotherGameInSilence) {
  damage_games(std::string(own_games), 4, 5000);
}

TEST(PgnDamage, NorInPublicGames) {
  for (const char* name : {"pgn/Carlsen.pgn", "pgn/lichess_db_1000k.pgn"}) {
    const auto file = parlour::testing::public_data(name);
    if (!file) GTEST_SKIP() << "Needs PARLOUR_TEST_DATA";
    damage_games(parlour::testing::read_file(*file), 400, 40);
  }
}

}  // namespace
}  // namespace parlour::chess::pgn
