#include "base/strings.hpp"
#include "fronts/library/bounds.hpp"
#include "fronts/library/ludo_bridge.hpp"

namespace parlour::ludo::inline v1 {
namespace {

std::string reason_for(StartFault::Kind kind) {
  switch (kind) {
    case StartFault::Kind::too_few_players: return "A game needs two colours or more.";
    case StartFault::Kind::teams_need_every_arm:
      return "Teams need every colour, on a board of four or six arms.";
    case StartFault::Kind::turn_not_playing: return "The colour whose turn it is is not playing.";
    case StartFault::Kind::turn_is_done: return "The colour whose turn it is has finished.";
    case StartFault::Kind::done_but_on_board:
      return "A colour that has finished still has pieces on the board.";
    case StartFault::Kind::too_many_done: return "More colours have finished than one game allows.";
    default: return "That position cannot come about under these rules.";
  }
}

std::string reason_for(Obstacle::Kind kind) {
  using enum Obstacle::Kind;
  switch (kind) {
    case block: return "a block is in the way";
    case block_on_start: return "a block stands on the start square";
    case own_piece_in_column: return "it would pass its own piece in the home column";
    case kept_out: return "its colour has not captured yet";
    case too_high:
    case bounces_too_far: return "the roll is too high";
    case cannot_enter:
    case total_cannot_enter: return "that roll does not bring a piece out";
    case no_blocks_in_these_rules:
    case not_a_block: return "there is no block there to move";
    case pair_by_total:
    case pair_by_odd_die: return "a pair moves only by one even die";
    case not_rolled: return "that was not rolled";
    case already_finished: return "the piece is home";
    case no_piece: break;
  }
  return "there is no piece there";
}

Match match_from(const Rulebook& rules, const Start& start) {
  if (const auto fault = fault_in(rules, start)) {
    throw Error(Error::Code::bad_position, reason_for(fault->kind));
  }
  return {rules, position_at(rules, start)};
}

Match match_for(const Rulebook& rules, int players) {
  within(players, 2, rules.arms, Error::Code::bad_position, "The number of players");
  return match_from(rules, {.players = usual_colours(players, rules.arms)});
}

Match match_for(const Rulebook& rules, const std::map<Colour, Pieces>& pieces, Colour turn,
                const std::vector<Colour>& captured) {
  Start start{.turn = inside(turn)};
  const Progress lowest = rules.goes_round() ? behind_start : in_base;
  for (const auto& [colour, places] : pieces) {
    if (!rules.colours().has(inside(colour))) {
      throw Error(Error::Code::bad_position, "The board has too few arms for one of the colours.");
    }
    for (const int place : places) {
      within(place, lowest, rules.home(), Error::Code::bad_position, "A place");
    }
    start.board[inside(colour)] = inner::Pieces(places);
    start.players.add(inside(colour));
  }
  for (const Colour colour : captured) {
    if (!pieces.contains(colour)) {
      throw Error(Error::Code::bad_position, "A colour that has captured is not playing.");
    }
    if (rules.needs_capture()) start.board.note_capture_by(inside(colour));
  }
  return match_from(rules, start);
}

void expect(const Game& game, Awaiting wanted) {
  const Awaiting awaited = game.awaiting();
  if (awaited == wanted) return;
  if (awaited == Awaiting::nothing) throw Error(Error::Code::game_over, "The game is over.");
  throw Error(Error::Code::illegal_action,
              awaited == Awaiting::roll ? "A roll is awaited." : "A move is awaited.");
}

inner::Move checked(Move move) {
  within(move.from, behind_start, furthest_place, Error::Code::illegal_action, "A move's place");
  within(move.roll, 1, longest_move, Error::Code::illegal_action, "A move's roll");
  return {move.from, static_cast<std::int16_t>(move.roll), move.pair};
}

Move move_outside(inner::Move move) {
  return {move.from, move.roll, move.pair};
}

std::vector<Colour> colours_outside(const auto& colours) {
  std::vector<Colour> list;
  for (const inner::Colour colour : colours) list.push_back(outside(colour));
  return list;
}

}  // namespace

Move Move::read(std::string_view text) {
  if (const auto move = read_move(text)) return move_outside(*move);
  throw Error(Error::Code::illegal_action,
              '"' + printable(text) + "\" is not a move, such as base+6, 12+4 or 12+4 pair.");
}

std::string Move::text() const {
  return write_move({from, static_cast<std::int16_t>(roll), pair});
}

struct Game::State {
  Match match;
};

struct Bridge {
  static const Match& match_of(const Game& game) { return game.state_->match; }
};

Game::Game(const Rules& rules) : Game(rules, rules.arms) {}
Game::Game(const Rules& rules, int players)
    : state_(std::make_unique<State>(State{match_for(Rulebook(inside(rules)), players)})) {}
Game::Game(const Rules& rules, const std::map<Colour, Pieces>& pieces, Colour turn,
           const std::vector<Colour>& captured)
    : state_(std::make_unique<State>(
          State{match_for(Rulebook(inside(rules)), pieces, turn, captured)})) {}
Game::Game(const Game& other) : state_(std::make_unique<State>(*other.state_)) {}
Game::~Game() = default;

Game& Game::operator=(const Game& other) {
  if (this != &other) *state_ = *other.state_;
  return *this;
}

Awaiting Game::awaiting() const {
  if (state_->match.is_over()) return Awaiting::nothing;
  return state_->match.moves().empty() ? Awaiting::roll : Awaiting::move;
}

std::optional<Colour> Game::turn() const {
  return state_->match.is_over() ? std::nullopt : std::optional(outside(state_->match.roller()));
}

std::optional<Colour> Game::moving() const {
  return state_->match.is_over() ? std::nullopt : std::optional(outside(state_->match.mover()));
}

std::vector<Colour> Game::captured() const {
  return colours_outside(state_->match.board().captors());
}

std::vector<Colour> Game::kept_out() const {
  const Match& match = state_->match;
  return colours_outside(match.board().kept_out(match.rules(), match.position().playing));
}

Pieces Game::pieces(Colour colour) const {
  return state_->match.board()[inside(colour)].list();
}

std::vector<Move> Game::legal_moves() const {
  std::vector<Move> moves;
  for (const inner::Move move : state_->match.moves().all()) moves.push_back(move_outside(move));
  return moves;
}

std::vector<Colour> Game::winners() const {
  return colours_outside(state_->match.position().winners);
}

std::vector<Colour> Game::places() const {
  const Match& match = state_->match;
  return colours_outside(match.is_over() ? final_places(match.rules(), match.position())
                                         : match.position().done);
}

void Game::roll(int die, std::optional<int> second_die) {
  expect(*this, Awaiting::roll);
  if (second_die.has_value() != (state_->match.rules().dice == 2)) {
    throw Error(Error::Code::illegal_action,
                second_die ? "These rules have one die." : "These rules have two dice.");
  }
  for (const int face : {die, second_die.value_or(1)}) {
    within(face, 1, 6, Error::Code::illegal_action, "A die");
  }
  state_->match.roll({die, second_die.value_or(0)});
}

Landing Game::play(Move move) {
  expect(*this, Awaiting::move);
  Match& match = state_->match;
  const inner::Move chosen = checked(move);
  if (const auto obstacle = obstacle_to(match.rules(), match.board(), match.mover(),
                                        match.position().turn.unplayed, chosen)) {
    throw Error(Error::Code::illegal_action,
                '"' + move.text() + "\" is refused: " + reason_for(obstacle->kind) + ".");
  }
  const inner::Landing landing = match.play(chosen);
  return {landing.rests_on, landing.captured};
}

Move computer_move(const Game& game, int level, std::uint64_t seed) {
  within(level, 1, computer_levels, Error::Code::bad_request, "The level");
  expect(game, Awaiting::move);
  Chance chance(seed);
  return move_outside(choose_move(player_of_level(level), Bridge::match_of(game), chance));
}

std::vector<double> chances_by_colour(const Game& game) {
  const Match& match = Bridge::match_of(game);
  const auto chances = chances_of_winning(match).by_colour;
  return {chances.begin(), chances.begin() + match.rules().arms};
}

std::array<double, 4> winning_chances(const Game& game) {
  const std::vector<double> chances = chances_by_colour(game);
  if (chances.size() > 4) {
    throw Error(Error::Code::bad_request,
                "A board of more than four arms needs chances_by_colour.");
  }
  return {chances[0], chances[1], chances[2], chances[3]};
}

}  // namespace parlour::ludo::inline v1
