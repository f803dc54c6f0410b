#include <istream>

#include "fronts/library/chess_bridge.hpp"
#include "fronts/library/text_file.hpp"
#include "parlour/pgn.hpp"

namespace parlour::chess::inline v1 {
namespace {

PgnGame game_in(const pgn::Entry& entry) {
  PgnGame read{.tags = entry.game.tags, .game = Game()};
  if (entry.fault) {
    read.error = error_for(entry, *entry.fault);
    return read;
  }
  read.game = Game(Bridge::outside(entry.game.start));
  for (const inner::Move move : entry.game.main_line()) read.game.play_unchecked(outside(move));
  for (const pgn::GameFault& fault : entry.warnings)
    read.warnings.push_back(error_for(entry, fault));
  read.result = pgn::marker_of(entry.game.outcome);
  return read;
}

pgn::Outcome outcome_of(const Game& game, const pgn::Tags& tags) {
  const auto result = game.result();
  if (result && result->winner) {
    return result->winner == Colour::white ? pgn::Outcome::white_wins : pgn::Outcome::black_wins;
  }
  const auto tag = tags.find("Result");
  const auto given = tag == tags.end() ? std::nullopt : pgn::read_outcome(tag->second);
  if (given && given != pgn::Outcome::unknown) return *given;
  return result ? pgn::Outcome::draw : pgn::Outcome::unknown;
}

}  // namespace

struct PgnReader::State {
  std::istream& stream;
  pgn::Reader reader;
  TextFile file;
  bool begun = false;
  bool ended = false;
  std::array<char, 1 << 16> bytes;

  void feed() {
    // A file that could not be opened must not look like one with no games.
    if (stream.fail() && !stream.eof()) throw unreadable();
    try {
      stream.read(bytes.data(), std::ssize(bytes));
    } catch (const std::ios_base::failure&) {
      // A stream may be set to throw on a short read, which is only its end.
      if (!stream.eof()) throw unreadable();
    }
    if (stream.bad()) throw unreadable();
    const std::string_view piece(bytes.data(), static_cast<std::size_t>(stream.gcount()));
    if (const auto format = begun ? std::nullopt : pgn::packed_format(piece)) {
      ended = true;
      throw Error(Error::Code::bad_request,
                  "The stream is in " + std::string(*format) + " format, not plain text.");
    }
    begun = true;
    ended = stream.eof();
    reader.feed(file.decode(piece, ended));
    if (ended) reader.finish();
  }

  static Error unreadable() { return {Error::Code::bad_request, "The stream cannot be read."}; }
};

PgnReader::PgnReader(std::istream& stream)
    : state_(std::make_unique<State>(State{stream, pgn::Reader()})) {}
PgnReader::PgnReader(PgnReader&&) noexcept = default;
PgnReader& PgnReader::operator=(PgnReader&&) noexcept = default;
PgnReader::~PgnReader() = default;

std::optional<PgnGame> PgnReader::next() {
  for (;; state_->feed()) {
    if (const pgn::Entry* entry = state_->reader.next()) return game_in(*entry);
    if (state_->ended) return std::nullopt;
  }
}

std::string write_pgn(const Game& game, const Tags& tags) {
  pgn::Game written{.start = inside(game.positions().front())};
  for (const auto& [name, value] : tags) pgn::set_tag(written.tags, name, value);
  pgn::NodeIndex last = 0;
  for (const Move move : game.moves()) last = written.add(last, inside(move));
  written.outcome = outcome_of(game, written.tags);
  return pgn::write_game(written);
}

}  // namespace parlour::chess::inline v1
