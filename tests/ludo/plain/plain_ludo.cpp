#include "ludo/plain/plain_ludo.hpp"

#include <algorithm>

#include "games/ludo/players/chance.hpp"

namespace parlour::ludo::plain {
namespace {

template <typename List, typename Item>
bool includes(const List& list, const Item& item) {
  return std::ranges::find(list, item) != list.end();
}

bool is_globe(int square) {
  return square % 13 == 0 || square % 13 == 8;
}

bool is_star(int progress) {
  return progress % 13 == 5 || progress % 13 == 11;
}

}  // namespace

Game::Game(const Rules& rules, std::vector<int> colours, const Pieces& pieces, int starter,
           std::vector<int> captured)
    : rules_(rules),
      ring_(13 * rules.arms),
      last_(ring_ - 2),
      home_(ring_ + 4),
      colours_(std::move(colours)),
      pieces_(pieces),
      captured_(std::move(captured)) {
  begin_turn(starter);
}

bool Game::on_track(int progress) const {
  return progress != -1 && progress <= last_;
}

int Game::square_of(int colour, int progress) const {
  const int square = 13 * colour + (progress == -2 ? ring_ - 1 : progress);
  return square < ring_ ? square : square - ring_;
}

int Game::partner_of(int colour) const {
  return rules_.teams ? (colour + rules_.arms / 2) % rules_.arms : colour;
}

bool Game::is_kept_out(int colour) const {
  if (rules_.capture_to_go_home == CaptureToGoHome::no) return false;
  if (includes(captured_, colour) || includes(captured_, partner_of(colour))) return false;
  if (std::ranges::max(pieces_[colour]) > last_) return false;
  return rules_.capture_to_go_home == CaptureToGoHome::go_round ||
         std::ranges::count(pieces_[colour], last_) < 4;
}

bool Game::waits_on(int colour, int square) const {
  return rules_.capture_to_go_home == CaptureToGoHome::wait && is_kept_out(colour) &&
         square == square_of(colour, last_);
}

int Game::walked(int from, int steps) const {
  const bool goes_round =
      rules_.capture_to_go_home == CaptureToGoHome::go_round && is_kept_out(mover_);
  if (!goes_round && from != -2) {
    return from + steps <= home_ ? from + steps : home_ - (from + steps - home_);
  }
  int place = from;
  for (int step = 0; step < steps; ++step)
    place = place == last_ ? -2 : place == -2 ? 0 : place + 1;
  return place;
}

bool Game::opposes(int colour) const {
  return colour != mover_ && colour != partner_of(mover_);
}

bool Game::is_done(int colour) const {
  return std::ranges::count(pieces_[colour], home_) >= rules_.pieces_to_win;
}

int Game::own_pieces_on(int progress) const {
  return static_cast<int>(std::ranges::count(pieces_[mover_], progress));
}

int Game::pieces_on_square(int colour, int square) const {
  int count = 0;
  for (const int progress : pieces_[colour]) {
    if (on_track(progress) && square_of(colour, progress) == square) ++count;
  }
  return count;
}

bool Game::opposing_block_on(int progress) const {
  if (!rules_.blocks || !on_track(progress)) return false;
  return std::ranges::any_of(colours_, [&](int colour) {
    const int square = square_of(mover_, progress);
    return opposes(colour) && pieces_on_square(colour, square) >= 2 && !waits_on(colour, square);
  });
}

bool Game::is_protected(int colour, int square) const {
  if (rules_.board != Marks::plain && is_globe(square)) return true;
  return rules_.pairs_protected && pieces_on_square(colour, square) >= 2;
}

bool Game::can_advance(int from, int steps) const {
  if (is_kept_out(mover_)) {
    if (rules_.capture_to_go_home == CaptureToGoHome::wait && from + steps > last_) return false;
  } else if (from + steps > home_) {
    if (rules_.finish == Finish::exact || walked(from, steps) <= last_) return false;
  }
  for (int step = 1; step <= steps; ++step) {
    const int progress = walked(from, step);
    if (opposing_block_on(progress)) return false;
    if (step < steps && progress > last_ && progress < home_ && !rules_.column_jumping) {
      const int others = own_pieces_on(progress) - (progress == from ? 1 : 0);
      if (others > 0) return false;
    }
  }
  return true;
}

void Game::list_move(const Move& move) {
  if (!includes(moves_, move)) moves_.push_back(move);
}

void Game::list_moves() {
  moves_.clear();
  for (const int from : pieces_[mover_]) {
    if (from == home_) continue;
    for (const int die : dice_) {
      if (from == -1) {
        const bool enters = die == 6 || (die == 1 && rules_.enter_on == EnterOn::one_or_six);
        if (enters && !opposing_block_on(0)) list_move({from, die, false});
        continue;
      }
      if (can_advance(from, die)) list_move({from, die, false});
      const bool in_block = rules_.blocks && on_track(from) && own_pieces_on(from) >= 2;
      if (in_block && die % 2 == 0 && can_advance(from, die / 2)) list_move({from, die, true});
    }
    if (dice_.size() == 2 && from != -1 && can_advance(from, dice_[0] + dice_[1])) {
      list_move({from, dice_[0] + dice_[1], false});
    }
  }
}

void Game::roll(int first, int second) {
  bool six = first == 6;
  if (rules_.dice == 2) {
    const bool either = rules_.two_dice_bonus == TwoDiceBonus::any_six;
    six = either ? first == 6 || second == 6 : first == 6 && second == 6;
  }
  sixes_ = six ? sixes_ + 1 : 0;
  if (rules_.three_sixes && sixes_ == 3) {
    pass_turn();
    return;
  }
  dice_.push_back(first);
  if (rules_.dice == 2) dice_.push_back(second);
  rolls_again_ = six;
  if (tries_ > 0) --tries_;
  play_on_or_end_roll();
}

/// Returns false if the mover is sent home.
bool Game::land(int progress, bool entering) {
  if (!on_track(progress)) return true;
  const int square = square_of(mover_, progress);
  if (rules_.on_protected == OnProtected::sent_home && !entering) {
    for (const int colour : colours_) {
      if (opposes(colour) && pieces_on_square(colour, square) > 0 && is_protected(colour, square)) {
        return false;
      }
    }
  }
  for (const int colour : colours_) {
    if (!opposes(colour) || pieces_on_square(colour, square) == 0) continue;
    const bool clears_start_globe = entering && rules_.board == Marks::globes_stars;
    if (is_protected(colour, square) && !clears_start_globe) continue;
    for (int& piece : pieces_[colour]) {
      if (on_track(piece) && square_of(colour, piece) == square) piece = -1;
    }
    if (!includes(captured_, mover_)) captured_.push_back(mover_);
    if (rules_.bonus_on_capture) rolls_again_ = true;
  }
  return true;
}

int Game::come_to_rest(int progress, bool entering) {
  const bool was_kept_out = is_kept_out(mover_);
  if (!land(progress, entering)) return -1;
  if (rules_.board != Marks::globes_stars || progress > last_ || !is_star(progress))
    return progress;
  if (progress == last_)
    return rules_.last_star == LastStar::finish && !was_kept_out ? home_ : last_;
  int next_star = progress + 1;
  while (!is_star(next_star)) ++next_star;
  if (opposing_block_on(next_star)) return progress;
  return land(next_star, false) ? next_star : -1;
}

void Game::play(const Move& move) {
  const bool entering = move.from == -1;
  const int counted = entering ? 0 : walked(move.from, move.pair ? move.roll / 2 : move.roll);
  const int to = come_to_rest(counted, entering);
  *std::ranges::find(pieces_[mover_], move.from) = to;
  if (move.pair) *std::ranges::find(pieces_[mover_], move.from) = to;

  if (includes(dice_, move.roll)) {
    dice_.erase(std::ranges::find(dice_, move.roll));
  } else {
    dice_.clear();
  }
  tries_ = 0;
  if (to == home_ && rules_.bonus_on_finish) rolls_again_ = true;
  if (is_done(mover_)) {
    become_done();
  } else {
    play_on_or_end_roll();
  }
}

void Game::become_done() {
  for (int& piece : pieces_[mover_]) {
    if (piece != home_) piece = -1;
  }
  places_.push_back(mover_);
  if (rules_.teams) {
    const int partner = partner_of(mover_);
    if (is_done(partner)) winners_ = {std::min(mover_, partner), std::max(mover_, partner)};
  } else if (!rules_.play_on) {
    winners_ = {mover_};
  } else if (places_.size() == colours_.size() - 1) {
    winners_ = {places_.front()};
    for (const int colour : colours_) {
      if (!is_done(colour)) places_.push_back(colour);
    }
  }
  pass_turn();
}

void Game::play_on_or_end_roll() {
  moves_.clear();
  if (!dice_.empty()) list_moves();
  if (!moves_.empty()) return;
  dice_.clear();
  if (!rolls_again_ && tries_ == 0) pass_turn();
}

void Game::begin_turn(int colour) {
  turn_ = colour;
  mover_ = is_done(colour) ? partner_of(colour) : colour;
  sixes_ = 0;
  dice_.clear();
  moves_.clear();
  tries_ = own_pieces_on(-1) + own_pieces_on(home_) == 4 ? rules_.entry_tries : 1;
}

void Game::pass_turn() {
  const auto rolls = [&](int colour) {
    return includes(colours_, colour) &&
           (!is_done(colour) || (rules_.partner_rolls && !is_done(partner_of(colour))));
  };
  int next = (turn_ + 1) % rules_.arms;
  while (!rolls(next)) next = (next + 1) % rules_.arms;
  begin_turn(next);
}

std::uint64_t play_random_games(const Rules& rules, std::uint64_t seed, int games) {
  Chance random(seed);
  Pieces opening;
  opening.fill({-1, -1, -1, -1});
  std::uint64_t rolls = 0;
  for (int number = 0; number < games; ++number) {
    Game game(rules, {0, 1, 2, 3}, opening, number % 4);
    for (; game.winners().empty(); ++rolls) {
      const int first = random.die();
      game.roll(first, rules.dice == 2 ? random.die() : 0);
      while (!game.moves().empty()) {
        const Move move = game.moves()[random.below(static_cast<int>(game.moves().size()))];
        game.play(move);
      }
    }
  }
  return rolls;
}

}  // namespace parlour::ludo::plain
