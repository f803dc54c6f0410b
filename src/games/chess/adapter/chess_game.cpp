#include "games/chess/adapter/chess_game.hpp"

#include <algorithm>
#include <stdexcept>

#include "base/strings.hpp"
#include "games/chess/adapter/effects.hpp"
#include "games/chess/adapter/faults.hpp"
#include "games/chess/adapter/terms.hpp"
#include "games/chess/dead/dead.hpp"
#include "games/chess/levels/player.hpp"
#include "games/chess/notation/write_move.hpp"
#include "games/chess/rules/material.hpp"
#include "games/chess/rules/moves.hpp"
#include "games/common/actions.hpp"

namespace parlour::chess {

ChessGame::ChessGame(const Options& options, const Position& start, Colour first_seat,
                     const Setup& asked)
    : options_(options),
      first_seat_(first_seat),
      setup_{.rules = write_options(options),
             .start = write_fen(start),
             .seats = 2,
             .sides = {Json(name_of(first_seat)), Json(name_of(opponent(first_seat)))},
             .shuffle =
                 options.variant.chess960 && asked.start.is_null() ? asked.shuffle : std::nullopt,
             .rules_revision = asked.rules_revision},
      position_(start),
      ending_(ending_of(start, {}, options.draws)) {}

std::unique_ptr<Game> ChessGame::clone() const {
  return std::make_unique<ChessGame>(*this);
}

Turn ChessGame::turn() const {
  return {seat_of(position_.turn()), ending_ ? Awaiting::nothing : Awaiting::move};
}

MoveList ChessGame::open_moves() const {
  MoveList open;
  if (ending_) return open;
  for (const Move move : legal_moves(position_)) {
    if (!touched_ || move.from() == touched_) open.push_back(move);
  }
  return open;
}

std::vector<std::string> ChessGame::legal() const {
  return in_uci(position_, open_moves());
}

std::optional<Result> ChessGame::result() const {
  if (!ending_) return std::nullopt;
  Result result{.reason = ending_->reason, .why = ending_->why};
  if (ending_->winner) result.winners.push_back(seat_of(*ending_->winner));
  return result;
}

JsonText ChessGame::position_text() const {
  return write_position(position_, touched_);
}

/// As in a tournament, a player who has touched a piece can no longer claim on that move.
bool ChessGame::may_claim() const {
  return options_.draws == DrawRule::claim && !touched_ && !ending_;
}

Draws ChessGame::claimable() const {
  return may_claim() ? draws_reached(position_, earlier_, claim_limits) : Draws{};
}

JsonObject ChessGame::view_fields() const {
  const MoveList moves = open_moves();
  JsonObject mates;
  for (const Colour colour : colours) mates.add(name_of(colour), can_mate(position_, colour));
  JsonObject claims;
  for (const Move move : moves) {
    const Draws draws = may_claim() ? claims_after(position_, earlier_, move) : Draws{};
    if (draws.any()) claims.add(write_uci(position_, move), reasons_of(draws));
  }
  return write_moves(position_, moves)
      .add("fen", write_fen(position_))
      .add("check", position_.in_check())
      .add("suggest_draw", !ending_ && is_mate_unforceable(position_.board()))
      .add("can_mate", mates)
      .add("claimable", reasons_of(claimable()))
      .add("claimable_after", claims);
}

Json ChessGame::history() const {
  return {{"played_uci", split_on_spaces(played_uci_)}};
}

Checked<Step> ChessGame::move(std::string_view action) {
  const std::string_view word = action.substr(0, action.find_first_of(" \t"));
  const std::string verb = lower_case(word);
  const std::string_view rest = trimmed(action.substr(word.size()));
  if (verb == "touch") return touch(rest);
  if (verb == "claim") return claim(rest);
  return play(action);
}

Checked<Step> ChessGame::play(std::string_view text) {
  const auto move = read_typed_move(position_, text);
  if (!move) return pass_on(move);
  if (touched_ && move->from() != touched_) return refuse_piece("touched", position_, *touched_);
  std::string san = write_san(position_, *move);
  JsonList effects = effects_of(position_, *move);
  list_played(write_uci(position_, *move));
  advance(position_.after(*move));
  ending_ = ending_of(position_, earlier_, options_.draws);
  return step_of(Step::Kind::move, std::move(san), std::move(effects));
}

Checked<Step> ChessGame::touch(std::string_view text) {
  const auto square = read_square(lower_case(text));
  if (!square) return refuse(Fault::illegal_action, "chess.touch.name_a_square");
  const Board& board = position_.board();
  if (!options_.touch_move) return refuse_piece("touch_off", position_, *square);
  if (touched_ && touched_ != square) return refuse_piece("touched", position_, *touched_);
  if (!holds(board.occupied(), *square)) return refuse_piece("empty_square", position_, *square);
  if (board.colour_on(*square) != board.turn) return refuse_piece("wrong_side", position_, *square);
  if (std::ranges::count(open_moves(), *square, &Move::from) == 0) {
    return refuse_piece("touch_stuck", position_, *square);
  }
  touched_ = square;
  JsonObject effect = new_effect("touched");
  effect.add("colour", board.turn).add("piece", board.piece_on(*square)).add("square", *square);
  return step_of(Step::Kind::remark, "touch " + name_of(*square), JsonList().add(effect));
}

Checked<Step> ChessGame::claim(std::string_view declared) {
  if (!may_claim()) {
    const bool automatic = options_.draws == DrawRule::automatic;
    return refuse(Fault::illegal_action,
                  automatic ? "chess.claim.automatic" : "chess.claim.touched");
  }
  JsonObject effect = new_effect("claimed").add("colour", position_.turn());
  std::string action = "claim";
  Draws draws = claimable();
  if (!declared.empty()) {
    const auto move = read_typed_move(position_, declared);
    if (!move) return pass_on(move);
    const std::string san = write_san(position_, *move);
    // A move that the claim does not need could even be a mate, and is left out.
    if (draws.any() && revision() > 1) return claim("");
    if (!draws.any()) draws = claims_after(position_, earlier_, *move);
    if (!draws.any())
      return refuse(Fault::illegal_action, "chess.claim.not_after", {{"move", san}});
    effect.add("move", san);
    action += " " + san;
    list_played(write_uci(position_, *move));
  }
  if (!draws.any()) return refuse(Fault::illegal_action, "chess.claim.not_yet");
  ending_ = ending_by_claim(position_.turn(), draws);
  effect.add("reason", ending_->reason);
  return step_of(Step::Kind::remark, std::move(action), JsonList().add(effect));
}

Step ChessGame::roll(std::span<const int> /*dice*/) {
  throw std::logic_error("Chess never awaits a roll");
}

Checked<Step> ChessGame::rule(Ruling ruling) {
  const Colour colour = colour_of(ruling.seat);
  switch (ruling.kind) {
    case Ruling::Kind::resignation:
      ending_ = ending_by_resignation(position_, colour, revision());
      break;
    case Ruling::Kind::timeout: ending_ = ending_by_timeout(position_, colour); break;
    case Ruling::Kind::agreement: ending_ = ending_by_agreement(); break;
  }
  touched_.reset();
  return step_of(Step::Kind::remark, {}, {});
}

void ChessGame::follow(const Step& step) {
  const JsonFields stored(step.position);
  const auto effects = JsonValue(step.effects.text()).items();
  const auto next =
      std::get<Position>(read_fen(stored.at("fen").as<std::string>(), options_.variant));
  if (step.kind == Step::Kind::move) {
    list_played(JsonFields(effects.at(0)).at("uci").as<std::string>());
    advance(next);
  } else if (const auto declared = listed_as_played(step.kind, step.action)) {
    list_played(write_uci(position_, read_typed_move(position_, *declared).value()));
  }
  touched_.reset();
  if (const JsonValue* touched = stored.find("touched")) {
    touched_.emplace(read_square(touched->as<std::string>()).value());
  }
  ending_.reset();
  if (effects.empty()) return;
  const JsonFields last(effects.back());
  if (last.at("type").as<std::string>() == "ended") ending_ = read_ending(last);
}

void ChessGame::advance(const Position& next) {
  earlier_.push_back(position_.hash());
  if (next.quiet_plies() == 0) earlier_.clear();
  previous_ = position_;
  position_ = next;
  touched_.reset();
}

Step ChessGame::step_of(Step::Kind kind, std::string action, JsonList effects) const {
  if (ending_) effects.add(write_ending(*ending_));
  return {kind, std::move(action), effects.done(), position_text()};
}

std::string ChessGame::choose(const Thinking& thinking) const {
  const MoveList open = open_moves();
  const Decision decision = decide({.position = position_,
                                    .earlier = earlier_,
                                    .previous = previous_,
                                    .candidates = {open.begin(), open.end()},
                                    .seed = thinking.seed,
                                    .time_limit = thinking.limit,
                                    .stop = thinking.stop},
                                   thinking.level);
  std::string uci = write_uci(position_, decision.move);
  if (thinking.may_claim && decision.is_worse && may_claim()) {
    if (claimable().any()) return "claim";
    if (claims_after(position_, earlier_, decision.move).any()) return "claim " + uci;
  }
  return uci;
}

bool ChessGame::accepts_draw(int seat) const {
  return !ending_ && would_accept_draw(position_, earlier_, colour_of(seat));
}

}  // namespace parlour::chess
