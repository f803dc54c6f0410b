#include "games/ludo/adapter/position_json.hpp"

#include <algorithm>
#include <stdexcept>

#include "games/common/json_reader.hpp"

namespace parlour::ludo {
namespace {

void expect_intact(bool intact) {
  if (!intact) throw std::invalid_argument("A stored Ludo position is damaged.");
}

/// Moves the colours that are listed from `from` into a list.
ColourList take_stored_colours(const JsonValue* names, Colours& from) {
  ColourList list{};
  if (names == nullptr) return list;
  for (const JsonValue& entry : names->items()) {
    const auto colour = entry.choice<Colour>(colour_names);
    expect_intact(from.has(colour));
    from.remove(colour);
    list.push_back(colour);
  }
  return list;
}

TurnSoFar read_stored_turn(const JsonFields& stored) {
  TurnSoFar turn{.colour = stored.at("turn").choice<Colour>(colour_names)};
  if (const JsonValue* sixes = stored.find("sixes")) turn.sixes = sixes->within(0, 2);
  if (const JsonValue* tries = stored.find("tries")) turn.tries = tries->within(0, 3);
  if (const JsonValue* again = stored.find("again"))
    turn.earned = again->choice<Again>(again_names);
  if (const JsonValue* faces = stored.find("dice")) {
    const auto dice = faces->items();
    expect_intact(dice.size() <= 2);
    if (!dice.empty()) turn.unplayed.first = dice[0].within(1, 6);
    if (dice.size() == 2) turn.unplayed.second = dice[1].within(1, 6);
  }
  return turn;
}

Board read_stored_board(const Rulebook& rules, const JsonFields& stored, Colours seated) {
  const JsonFields pieces(stored.at("pieces"));
  const Progress lowest = rules.goes_round() ? behind_start : in_base;
  Board board{};
  for (const Colour colour : all_colours) {
    const JsonValue* const list = pieces.find(name_of(colour));
    expect_intact((list != nullptr) == seated.has(colour));
    if (list == nullptr) continue;
    const auto items = list->items();
    expect_intact(items.size() == pieces_each);
    std::array<Progress, pieces_each> places{};
    std::ranges::transform(items, places.begin(), [&](const JsonValue& place) {
      return place.within(lowest, rules.home());
    });
    board[colour] = Pieces(places);
  }
  for (const Colour colour : take_stored_colours(stored.find("captured"), seated)) {
    board.note_capture_by(colour);
  }
  return board;
}

}  // namespace

std::string_view name_of(Colour colour) {
  return colour_names[index_of(colour)];
}

std::string_view name_of(Again again) {
  return again_names[static_cast<std::size_t>(again)];
}

void to_json(Json& json, Colour colour) {
  json = name_of(colour);
}

Colours colours_of(const Seating& seating) {
  Colours colours;
  for (const Colour colour : seating) colours.add(colour);
  return colours;
}

Seating listed(Colours colours) {
  Seating list;
  for (const Colour colour : colours) list.push_back(colour);
  return list;
}

JsonObject write_pieces(const Board& board, const Seating& seating) {
  JsonObject pieces;
  for (const Colour colour : seating) pieces.add(name_of(colour), board[colour].list());
  return pieces;
}

std::vector<int> faces_of(Dice dice) {
  if (dice.both()) return {dice.first, dice.second};
  return dice.any() ? std::vector{dice.first} : std::vector<int>();
}

JsonObject write_position(const Rulebook& rules, const Position& position, const Seating& seating) {
  JsonObject written;
  written.add("pieces", write_pieces(position.board, seating));
  if (!position.done.empty()) written.add("done", position.done);
  if (!position.retired.empty()) written.add("retired", position.retired);
  if (rules.needs_capture()) written.add("captured", listed(position.board.captors()));
  const Colours kept_out = position.board.kept_out(rules, position.playing);
  if (!kept_out.empty()) written.add("kept_out", listed(kept_out));
  if (position.is_over()) return written.add("winners", listed(position.winners));
  const TurnSoFar& turn = position.turn;
  written.add("turn", turn.colour);
  const Colour moving = moved_by(rules, position, turn.colour);
  if (moving != turn.colour) written.add("moving", moving);
  if (turn.unplayed.any()) written.add("dice", faces_of(turn.unplayed));
  if (turn.sixes > 0) written.add("sixes", turn.sixes);
  if (turn.tries > 0) written.add("tries", turn.tries);
  if (turn.earned != Again::no) written.add("again", turn.earned);
  return written;
}

JsonObject write_as_start(const Rulebook& rules, const Position& position, const Seating& seating) {
  JsonObject written = write_position(rules, position, seating);
  const TurnSoFar& turn = position.turn;
  const bool looks_new = !position.is_over() && turn == TurnSoFar{.colour = turn.colour};
  if (looks_new && turn != new_turn(rules, position, turn.colour)) written.add("tries", 0);
  return written;
}

Position read_stored_position(const Rulebook& rules, const JsonText& text, const Seating& seating) {
  const JsonFields stored(text);
  Colours seated = colours_of(seating);
  Position position{.board = read_stored_board(rules, stored, seated), .playing = seated};
  position.done = take_stored_colours(stored.find("done"), position.playing);
  position.retired = take_stored_colours(stored.find("retired"), position.playing);
  for (const Colour winner : take_stored_colours(stored.find("winners"), seated)) {
    position.winners.add(winner);
  }
  if (!position.is_over()) {
    position.turn = read_stored_turn(stored);
    expect_intact(rollers(rules, position).has(position.turn.colour) &&
                  position.playing.size() >= 2);
  }
  return position;
}

}  // namespace parlour::ludo
