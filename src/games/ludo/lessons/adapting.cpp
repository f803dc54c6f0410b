#include "games/ludo/lessons/adapting.hpp"

#include "games/ludo/adapter/position_json.hpp"
#include "games/ludo/rules/notation.hpp"

namespace parlour::ludo {
namespace {

/// Tasks are written for the square board, with Red to learn. On a larger one the further arms go
/// in before Red's last, which no task's moves cross, so the pieces stand as they did to each other
/// and to Red's column.
Progress on_larger_board(const Ring<Form::general>& ring, Colour colour, Progress place) {
  constexpr int last_arm = (fewest_arms - 1) * arm_length;
  const int extra = ring.ring_length() - square_board.ring_length();
  if (place == in_base) return place;
  if (place > square_board.last_track_square()) return place + extra;
  const int square = square_board.ring_square(colour, place);
  return ring.as_counted_by(colour, Colour::red, square < last_arm ? square : square + extra);
}

}  // namespace

void adapt_task(lessons::Task& task, const Json& household) {
  Json& rules = task.setup.rules;
  for (const char* option : {"board", "blocks", "column_jumping", "arms"}) {
    rules[option] = household.at(option);
  }
  for (const auto& [option, values] : task.when.items()) rules[option] = household.at(option);

  const Ring<Form::general> ring(household.at("arms"), false);
  Json& pieces = task.setup.start.at("pieces");
  for (const Colour colour : square_board.colours()) {
    const auto places = pieces.find(name_of(colour));
    if (places == pieces.end()) continue;
    for (Json& place : *places) place = on_larger_board(ring, colour, place);
  }
  for (auto* const actions : {&task.before, &task.solution, &task.then}) {
    for (std::string& action : *actions) {
      auto move = read_move(action);
      if (!move) continue;
      move->from = on_larger_board(ring, Colour::red, move->from);
      action = write_move(*move);
    }
  }
}

}  // namespace parlour::ludo
