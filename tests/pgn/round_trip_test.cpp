#include <rapidcheck.h>

#include "base/platform_text.hpp"
#include "base/random.hpp"
#include "base/strings.hpp"
#include "games/chess/notation/read_move.hpp"
#include "games/chess/pgn/comment.hpp"
#include "games/chess/pgn/plain_move.hpp"
#include "games/chess/pgn/tags.hpp"
#include "games/chess/rules/moves.hpp"
#include "reading.hpp"

namespace parlour::chess::pgn {
namespace {

Move any_move(const MoveList& moves, Random& random) {
  return moves[random.below(static_cast<int>(moves.size()))];
}

/// A tree with a few passes, which has the texts for comments and tags.
Game random_game(std::uint64_t seed, const std::vector<std::string>& texts) {
  Random random(seed);
  Game game;
  if (random.below(2) == 0)
    game.start = Position::opening({.chess960 = true}, random.below(chess960_starts));
  game.outcome = static_cast<Outcome>(random.below(4));
  std::vector<Position> positions{game.start};
  for (int left = random.below(150); left > 0; --left) {
    const int size = static_cast<int>(positions.size());
    const NodeIndex parent = random.below(8) == 0 ? random.below(size) : size - 1;
    const Position from = positions[parent];
    const MoveList moves = legal_moves(from);
    if (moves.empty()) continue;
    const Move move =
        random.below(40) == 0 && !from.in_check() ? Move::null() : any_move(moves, random);
    const NodeIndex node = game.add(parent, move);
    positions.push_back(from.after(move));
    if (random.below(10) == 0) game.notes[node].add_glyph(random.below(256));
  }
  for (const std::string& bytes : texts) {
    const std::string text = to_utf8("text " + bytes);
    add_to_comment(game.notes[random.below(static_cast<int>(positions.size()))].comment, text);
    set_tag(game.tags, text, text);
  }
  return game;
}

/// Every node's notes by the path to it, which does not depend on the order of the nodes.
std::multimap<std::string, std::pair<std::string, std::vector<std::uint8_t>>> paths_of(
    const Game& game) {
  std::multimap<std::string, std::pair<std::string, std::vector<std::uint8_t>>> found;
  std::vector<std::string> paths;
  std::vector<int> children(game.nodes.size());
  for (const auto& [parent, move] : game.nodes) {
    const auto node = static_cast<NodeIndex>(paths.size());
    paths.push_back(node == 0 ? ""
                              : paths[parent] + " " + std::to_string(children[parent]++) + ":" +
                                    std::to_string(std::bit_cast<std::uint16_t>(move)));
    const Notes notes = game.notes.contains(node) ? game.notes.at(node) : Notes{};
    found.insert({paths.back(), {notes.comment, notes.glyphs}});
  }
  return found;
}

TEST(PgnRoundTrip, WhatIsWrittenReadsBackTheSame) {
  EXPECT_TRUE(rc::check([](std::uint64_t seed, const std::vector<std::string>& texts) {
    const Game game = random_game(seed, texts);
    const std::string written = write_game(game);
    const auto entries = read_games(written + written);
    RC_ASSERT(entries.size() == 2U);
    RC_ASSERT(!entries[1].fault);
    const Game& read = entries[1].game;
    const bool same_tree = read.start == game.start && read.outcome == game.outcome &&
                           paths_of(read) == paths_of(game);
    RC_ASSERT(same_tree);
    for (const auto& [name, value] : game.tags) RC_ASSERT(read.tags.at(name) == value);
    RC_ASSERT(write_game(read) == written);
  }));
}

TEST(PgnRoundTrip, GamesAreTheSameWhereverTheTextIsCut) {
  EXPECT_TRUE(rc::check([](std::uint64_t seed) {
    Random random(seed);
    std::string text;
    for (int game = 0; game < 4; ++game)
      text += write_game(random_game(random.next(), {"a {b"})) + "Text\r\n";
    for (int damage = 0; damage < 3; ++damage)
      text[random.below(static_cast<int>(text.size()))] = "{}()[\"\n"[random.below(7)];
    Reader reader(Detail::moves);
    std::vector<std::uint64_t> in_pieces;
    std::vector<std::uint64_t> whole;
    const auto record = [](const Entry& entry, std::vector<std::uint64_t>& facts) {
      facts.insert(facts.end(), {entry.place.offset, entry.place.line,
                                 entry.fault ? entry.fault->line : 0, entry.game.nodes.size()});
    };
    for (std::size_t at = 0, piece = 1 + random.below(700); at < text.size(); at += piece) {
      reader.feed(std::string_view(text).substr(at, piece));
      if (at + piece >= text.size()) reader.finish();
      while (const Entry* entry = reader.next()) record(*entry, in_pieces);
    }
    for (const Entry& entry : read_games(text)) record(entry, whole);
    RC_ASSERT(in_pieces == whole);
  }));
}

/// Each text is tried two half-moves late as well, when it is often illegal or means another move.
TEST(PgnShortCut, AgreesWithTheFullReaderAndTakesMostMoves) {
  Random random(5);
  int moves_tried = 0;
  int taken = 0;
  for (int game = 0; game < 20; ++game) {
    Position position;
    std::array<std::vector<std::string>, 2> earlier;
    for (int ply = 0; ply < 120 && !legal_moves(position).empty(); ++ply) {
      const MoveList moves = legal_moves(position);
      std::vector<std::string> texts;
      for (const Move move : moves) texts.push_back(write_san(position, move));
      moves_tried += static_cast<int>(texts.size());
      for (const auto* list : {&texts, &earlier[ply % 2]}) {
        for (const std::string& text : *list) {
          const PlainMove plain = read_plain_move(position.board(), text + "        ");
          if (plain.size == 0) continue;
          ASSERT_TRUE(plain.size == text.size() && plain.move == read_move(position, text).move)
              << text;
          taken += list == &texts ? 1 : 0;
        }
      }
      earlier[ply % 2] = texts;
      position.play_unchecked(any_move(moves, random));
    }
  }
  EXPECT_GT(taken, moves_tried * 95 / 100);
}

TEST(PgnWriter, WritesExportFormat) {
  const auto entries = read_games(
      "[ECO \"A\"][Black \"B \\\"b\\\"\"][Annotator \"C\"][Variant \"From Position\"][FEN "
      "\"4k3/8/8/8/8/8/4P3/4K3 b\"]"
      "Kd7 e4 {" +
      repeated("word ", 12) + "ninety % sure} Ke6 1/2");
  EXPECT_EQ(write_game(entries.at(0).game), R"([Event "?"]
[Site "?"]
[Date "????.??.??"]
[Round "?"]
[White "?"]
[Black "B \"b\""]
[Result "1/2-1/2"]
[Annotator "C"]
[ECO "A"]
[FEN "4k3/8/8/8/8/8/4P3/4K3 b - - 0 1"]
[SetUp "1"]
[Variant "From Position"]

1... Kd7 2. e4 {word word word word word word word word word word word word
ninety % sure} 2... Ke6 1/2-1/2

)");
}

TEST(PgnWriter, NeverStartsALineWithAPercentSign) {
  const std::string written =
      write_game(read_games("1. e4 {" + repeated("a % ", 60) + "}").at(0).game);
  EXPECT_THAT(written, ::testing::Not(::testing::HasSubstr("\n%")));
}

}  // namespace
}  // namespace parlour::chess::pgn
