#include "load/crowd.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <deque>

#include "fronts/server/machine.hpp"
#include "load/process.hpp"
#include "load/switchboard.hpp"

namespace parlour::load {
namespace {

constexpr Millis before_trying_again{100};
constexpr int memory_samples = 10;

double seconds_since(Clock::time_point start) {
  return std::chrono::duration<double>(Clock::now() - start).count();
}

/// What all tables share.
struct Hall {
  const Schedule& schedule;
  Switchboard switchboard;
  Figures figures;
  bool playing = false;
};

class Pair {
 public:
  Pair(Hall& hall, Talk& talk, std::size_t number)
      : hall_(hall), talk_(talk), ports_{number, number + 1} {
    dial(0);
    dial(1);
  }

  void start(Clock::time_point first) {
    due_ = first;
    proceed();
  }

  [[nodiscard]] bool is_seated() const { return talk_.is_seated(0) && talk_.is_seated(1); }
  [[nodiscard]] bool is_settled() const { return !flight_ || refused_; }
  [[nodiscard]] bool is_stuck() const { return flight_.has_value(); }

 private:
  struct Flight {
    Action action;
    int version;
    Clock::time_point due;
    bool answered = false;
    bool seen = false;
  };

  void dial(int player) {
    const auto& ports = hall_.schedule.ports;
    const Talk::Greeting greeting = talk_.greet(player);
    lines_[player] =
        hall_.switchboard.dial(ports[ports_[player] % ports.size()], greeting.target,
                               {[this, player](std::string_view message) { hear(player, message); },
                                [this, player] { lose(player); }});
    if (!greeting.message.empty()) lines_[player]->send(greeting.message);
    if (flight_ && flight_->action.player == player) send();
  }

  void lose(int player) {
    ++hall_.figures.errors["A socket was lost, or did not open."];
    lines_[player].reset();
    ++ports_[player];
    hall_.switchboard.at(Clock::now() + before_trying_again, [this, player] {
      if (!lines_[player]) dial(player);
    });
  }

  void send() {
    if (!flight_ || flight_->answered) return;
    if (const auto& line = lines_[flight_->action.player]) line->send(flight_->action.message);
  }

  void hear(int player, std::string_view message) {
    const Heard heard = talk_.hear(player, message);
    if (!heard.reply.empty()) lines_[player]->send(heard.reply);
    if (!heard.cause.empty()) ++hall_.figures.errors[heard.cause];
    if (heard.answer == Heard::Answer::refused) refused_ = true;
    if (heard.answer == Heard::Answer::try_again) {
      hall_.switchboard.at(Clock::now() + before_trying_again, [this] { send(); });
    }
    if (flight_) follow_flight(heard.answer == Heard::Answer::done);
    proceed();
  }

  void follow_flight(bool answered) {
    Flight& flight = *flight_;
    flight.answered = flight.answered || answered;
    if (!flight.seen && talk_.version_at(1 - flight.action.player) > flight.version) {
      flight.seen = true;
      if (flight.action.is_move) {
        hall_.figures.latencies_ms.push_back(static_cast<float>(seconds_since(flight.due) * 1000));
        hall_.figures.moves += hall_.playing ? 1 : 0;
        if (hall_.schedule.on_move) hall_.schedule.on_move();
      }
    }
    if (flight.answered && flight.seen) flight_.reset();
  }

  void proceed() {
    if (!hall_.playing || flight_ || resting_ || !lines_[0] || !lines_[1] || !is_seated()) return;
    if (talk_.version_at(0) != talk_.version_at(1)) return;
    if (talk_.move_on()) {
      dial(0);
      return dial(1);
    }
    if (!talk_.is_over() && Clock::now() < due_) {
      resting_ = true;
      return hall_.switchboard.at(due_, [this] {
        resting_ = false;
        proceed();
      });
    }
    const Millis every = hall_.schedule.every;
    flight_ = {talk_.choose(), talk_.version_at(0), every > Millis(0) ? due_ : Clock::now()};
    if (flight_->action.is_move) due_ += every;
    send();
  }

  Hall& hall_;
  Talk& talk_;
  std::array<std::size_t, 2> ports_;
  std::array<std::unique_ptr<Line>, 2> lines_;
  std::optional<Flight> flight_;
  Clock::time_point due_;
  bool resting_ = false;
  bool refused_ = false;
};

void play_for_the_time(Hall& hall, std::deque<Pair>& pairs) {
  const Schedule& schedule = hall.schedule;
  const auto start = Clock::now();
  hall.playing = true;
  for (std::int64_t number = 0; Pair & pair : pairs) {
    pair.start(start + Clock::duration(schedule.every) * number++ / std::ssize(pairs));
  }
  const double used_before = processor_seconds_of(schedule.server_process);
  for (int sample = 1; sample <= memory_samples; ++sample) {
    hall.switchboard.run_until([&] { return schedule.stop.stop_requested(); },
                               start + schedule.length * sample / memory_samples);
    if (schedule.server_process == 0) continue;
    const Memory memory = memory_of(schedule.server_process);
    hall.figures.memory_mb.push_back(memory.now_mb);
    hall.figures.peak_memory_mb = memory.peak_mb;
    hall.figures.server_seconds = processor_seconds_of(schedule.server_process) - used_before;
  }
  hall.playing = false;
  hall.figures.seconds = seconds_since(start);
}

}  // namespace

double Figures::latency_ms(double share) const {
  if (latencies_ms.empty()) return 0;
  const double rank = std::ceil(share * static_cast<double>(latencies_ms.size()));
  return latencies_ms[static_cast<std::size_t>(std::max(rank, 1.0)) - 1];
}

std::int64_t Figures::error_count() const {
  std::int64_t count = 0;
  for (const auto& error : errors) count += error.second;
  return count;
}

Figures play(const std::vector<Talk*>& tables, const Schedule& schedule) {
  allow_many_connections();
  Hall hall{schedule};
  std::deque<Pair> pairs;
  const auto await = [&](bool (Pair::*ready)() const) {
    return hall.switchboard.run_until([&] { return std::ranges::all_of(pairs, ready); },
                                      Clock::now() + schedule.patience);
  };
  const auto dialled = Clock::now();
  for (Talk* talk : tables) pairs.emplace_back(hall, *talk, pairs.size());
  const bool seated = await(&Pair::is_seated);
  hall.figures.seating_seconds = seconds_since(dialled);
  if (seated) {
    play_for_the_time(hall, pairs);
    await(&Pair::is_settled);
  }
  hall.figures.stuck_tables = static_cast<int>(std::ranges::count_if(
      pairs, [&](const Pair& pair) { return seated ? pair.is_stuck() : !pair.is_seated(); }));
  std::ranges::sort(hall.figures.latencies_ms);
  return std::move(hall.figures);
}

}  // namespace parlour::load
