#include "games/ludo/adapter/effects.hpp"

#include "games/ludo/adapter/explanations.hpp"
#include "games/ludo/adapter/position_json.hpp"
#include "games/ludo/rules/notation.hpp"

namespace parlour::ludo {
namespace {

Json path_of(Move move) {
  Json path = Json::array();
  for (int step = 1; step <= move.steps(); ++step) path.push_back(after_bounce(move.from + step));
  return path;
}

Json about(const Stack& stack) {
  return {{"other", stack.colour}, {"at", stack.at}, {"count", stack.pieces}};
}

}  // namespace

void EffectWriter::rolled(Dice dice) {
  add("rolled", {{"dice", write_dice(dice)}});
}

void EffectWriter::operator()(const event::Moved& moved) {
  const Move move = moved.move;
  moving_ = move.pieces();
  if (move.enters()) {
    add("entered", Json::object());
    return;
  }
  add("stepped", {{"from", move.from}, {"path", path_of(move)}, {"pieces", moving_}});
  if (const int back = move.count() - home; back > 0) {
    add("bounced", {{"back", back}});
  }
}

void EffectWriter::operator()(const event::Captured& captured) {
  add("captured", about(captured.victim));
}

void EffectWriter::operator()(const event::Spared& spared) {
  add("shared", about_protected(spared.stack));
}

void EffectWriter::operator()(const event::SentHome& sent) {
  Json fields = about_protected(sent.guard);
  fields.update({{"from", sent.from}, {"pieces", moving_}});
  add("sent_home", std::move(fields));
}

void EffectWriter::operator()(const event::Jumped& jumped) {
  add("jumped", {{"from", jumped.from}, {"to", jumped.to}, {"pieces", moving_}});
}

void EffectWriter::operator()(const event::JumpBarred& barred) {
  add("jump_barred", about(barred.block));
}

void EffectWriter::operator()(const event::Finished& /*finished*/) {
  add("finished", {{"pieces", moving_}});
}

void EffectWriter::operator()(const event::Done& /*done*/) {
  add("done", {{"place", match_.position().done.size()}});
}

void EffectWriter::operator()(const event::ThirdSix& /*third*/) {
  add("third_six", Json::object());
}

void EffectWriter::operator()(const event::DiceLost& lost) {
  Json stuck = list_stuck(match_, lost.dice);
  for (Json& piece : stuck) piece.erase("action");
  add(moving_ > 0 ? "lost_die" : "lost_roll", {{"dice", write_dice(lost.dice)},
                                               {"why", explain_loss(match_, lost.dice)},
                                               {"stuck", std::move(stuck)}});
}

void EffectWriter::operator()(const event::RollsAgain& again) {
  Json fields = {{"because", name_of(again.why)}};
  if (again.why == Again::another_try) fields["tries"] = match_.position().turn.tries;
  add("rolls_again", std::move(fields));
}

void EffectWriter::add(const char* type, Json fields) {
  fields["type"] = type;
  fields["colour"] = mover_;
  effects_.push_back(std::move(fields));
}

Json EffectWriter::about_protected(const Stack& stack) const {
  const Rules& rules = match_.rules();
  const char* const mark = rules.board == Marks::globes_stars ? "globe" : "safe_square";
  Json fields = about(stack);
  fields["protection"] = rules.globes().has(stack.at) ? mark : "pair";
  return fields;
}

Json preview(const Match& match, Move move) {
  Board board = match.board();
  EffectWriter writer(match);
  const Landing landing = make_move(match.rules(), board, match.mover(), move, writer);
  return {{"action", write_move(move)}, {"from", move.from},     {"roll", move.roll},
          {"pieces", move.pieces()},    {"path", path_of(move)}, {"to", landing.rests_on},
          {"effects", writer.effects()}};
}

}  // namespace parlour::ludo
