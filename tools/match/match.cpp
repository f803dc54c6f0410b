#include "match/match.hpp"

#include <algorithm>
#include <atomic>
#include <map>
#include <mutex>
#include <thread>

namespace parlour::chess::match {
namespace {

using Contestants = std::array<std::unique_ptr<Contestant>, 2>;

class Director {
 public:
  Director(const Match& match, const OnPair& on_pair) : match_(match), on_pair_(on_pair) {}

  Standing run(const std::stop_token& stop) {
    const std::stop_callback pass_on_stop(stop, [this] { stop_.request_stop(); });
    {
      std::vector<std::jthread> boards(std::min(match_.concurrency, match_.pairs));
      for (std::jthread& board : boards) board = std::jthread([this] { run_board(); });
    }
    if (failure_) std::rethrow_exception(failure_);
    return standing_;
  }

 private:
  void run_board() {
    try {
      Contestants contestants;
      std::ranges::transform(match_.entrants, contestants.begin(),
                             [](const Entrant& entrant) { return entrant.make(); });
      for (int pair = begun_++; pair < match_.pairs && !stop_.stop_requested(); pair = begun_++) {
        hand_in(pair, play_pair(pair, contestants));
      }
    } catch (...) {
      const std::scoped_lock lock(mutex_);
      if (!failure_) failure_ = std::current_exception();
      stop_.request_stop();
    }
  }

  [[nodiscard]] PlayedPair play_pair(int pair, const Contestants& contestants) const {
    const Position start = match_.openings.for_pair(pair);
    // The openings draw on the seeds of the numbers from 0 up.
    const std::uint64_t seed = derived_seed(match_.seed, -1 - pair);
    PlayedPair played;
    for (std::size_t game = 0; game < played.size() && !stop_.stop_requested(); ++game) {
      const auto side = [&](Colour colour) {
        const std::size_t entrant = entrant_with(colour, game);
        return Side{contestants[entrant].get(), match_.entrants[entrant].clock,
                    derived_seed(seed, static_cast<int>(2 * game + entrant))};
      };
      played[game] = play_game(start, {side(Colour::white), side(Colour::black)},
                               match_.adjudication, stop_.get_token());
    }
    return played;
  }

  void hand_in(int pair, PlayedPair played) {
    const std::scoped_lock lock(mutex_);
    waiting_.emplace(pair, std::move(played));
    while (!stop_.stop_requested()) {
      const auto next = waiting_.extract(count_of(standing_.pairs));
      if (next.empty()) return;
      standing_.add(next.mapped());
      on_pair_(next.mapped(), standing_);
      if (match_.sprt && match_.sprt->verdict(standing_.pairs) != Sprt::Verdict::undecided) {
        stop_.request_stop();
      }
    }
  }

  const Match& match_;
  const OnPair& on_pair_;
  std::stop_source stop_;
  std::atomic<int> begun_ = 0;
  std::mutex mutex_;
  std::map<int, PlayedPair> waiting_;
  Standing standing_;
  std::exception_ptr failure_;
};

}  // namespace

void Standing::add(const PlayedPair& pair) {
  std::size_t half_points = 0;
  for (std::size_t index = 0; index < pair.size(); ++index) {
    const PlayedGame& game = pair[index];
    const Colour winner = game.outcome == pgn::Outcome::white_wins ? Colour::white : Colour::black;
    if (game.outcome == pgn::Outcome::draw) {
      ++draws;
      half_points += 1;
    } else if (entrant_with(winner, index) == 0) {
      ++wins;
      half_points += 2;
    } else {
      ++losses;
    }
    if (game.end == PlayedGame::End::adjudicated) ++adjudicated;
    if (game.end == PlayedGame::End::forfeited) {
      ++offences[entrant_with(game.offender, index)][static_cast<std::size_t>(game.offence)];
    }
  }
  ++pairs[half_points];
}

Standing run_match(const Match& match, const OnPair& on_pair, const std::stop_token& stop) {
  return Director(match, on_pair).run(stop);
}

}  // namespace parlour::chess::match
