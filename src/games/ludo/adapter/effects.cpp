#include "games/ludo/adapter/effects.hpp"

#include "games/ludo/adapter/explanations.hpp"
#include "games/ludo/adapter/position_json.hpp"
#include "games/ludo/rules/notation.hpp"

namespace parlour::ludo {
namespace {

JsonList path_of(const Rulebook& rules, Move move, bool kept_out) {
  JsonList path;
  for (int step = 1; step <= move.steps(); ++step) {
    path.add(rules.after_bounce(rules.count(move.from, step, kept_out)));
  }
  return path;
}

JsonObject about(const Stack& stack) {
  return JsonObject().add("other", stack.colour).add("at", stack.at).add("count", stack.pieces);
}

}  // namespace

void EffectWriter::rolled(Dice dice) {
  add("rolled", JsonObject().add("dice", faces_of(dice)));
}

void EffectWriter::operator()(const event::Moved& moved) {
  const Move move = moved.move;
  moving_ = move.pieces();
  if (move.enters()) {
    add("entered");
    return;
  }
  const Rulebook& rules = match_.rules();
  const JsonList path = path_of(rules, move, moved.kept_out);
  add("stepped", JsonObject().add("from", move.from).add("path", path).add("pieces", moving_));
  if (const int back = count_of(rules, move, moved.kept_out) - rules.home(); back > 0) {
    add("bounced", JsonObject().add("back", back));
  }
}

void EffectWriter::operator()(const event::Captured& captured) {
  add("captured", about(captured.victim));
}

void EffectWriter::operator()(const event::Spared& spared) {
  add("shared", about_protected(spared.stack));
}

void EffectWriter::operator()(const event::SentHome& sent) {
  add("sent_home", about_protected(sent.guard).add("from", sent.from).add("pieces", moving_));
}

void EffectWriter::operator()(const event::Jumped& jumped) {
  add("jumped", JsonObject().add("from", jumped.from).add("to", jumped.to).add("pieces", moving_));
}

void EffectWriter::operator()(const event::JumpBarred& barred) {
  add("jump_barred", about(barred.block));
}

void EffectWriter::operator()(const event::LetIn& let_in) {
  add("gate_opened", JsonObject().add("colours", listed(let_in.colours)));
}

void EffectWriter::operator()(const event::Finished& /*finished*/) {
  add("finished", JsonObject().add("pieces", moving_));
}

void EffectWriter::operator()(const event::Done& /*done*/) {
  add("done", JsonObject().add("place", match_.position().done.size()));
}

void EffectWriter::operator()(const event::ThirdSix& /*third*/) {
  add("third_six");
}

void EffectWriter::operator()(const event::DiceLost& lost) {
  add(moving_ > 0 ? "lost_die" : "lost_roll",
      JsonObject()
          .add("dice", faces_of(lost.dice))
          .add("stuck", list_stuck(match_, lost.dice, false))
          .add("why", explain_loss(match_, lost.dice)));
}

void EffectWriter::operator()(const event::RollsAgain& again) {
  JsonObject fields = JsonObject().add("because", again.why);
  if (again.why == Again::another_try) fields.add("tries", match_.position().turn.tries);
  add("rolls_again", std::move(fields));
}

void EffectWriter::add(const char* type, JsonObject fields) {
  effects_.add(fields.add("colour", mover_).add("type", type));
}

JsonObject EffectWriter::about_protected(const Stack& stack) const {
  const Rulebook& rules = match_.rules();
  const char* const mark = rules.board == Marks::globes_stars ? "globe" : "safe_square";
  return about(stack).add("protection", rules.globes().has(stack.at) ? mark : "pair");
}

JsonObject preview(const Match& match, Move move) {
  Board board = match.board();
  EffectWriter writer(match);
  const Landing landing = make_move(match.rules(), board, match.mover(), move, writer);
  return JsonObject()
      .add("action", write_move(move))
      .add("effects", writer.effects())
      .add("from", move.from)
      .add("path",
           path_of(match.rules(), move, match.board().is_kept_out(match.rules(), match.mover())))
      .add("pieces", move.pieces())
      .add("roll", move.roll)
      .add("to", landing.rests_on);
}

}  // namespace parlour::ludo
