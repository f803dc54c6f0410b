#include "fronts/pocket/browser_world.hpp"

#include "fronts/pocket/platform/browser.hpp"

namespace parlour::pocket {

Moment BrowserWorld::steady_time() const {
  return Moment(std::chrono::floor<Millis>(std::chrono::steady_clock::now().time_since_epoch()));
}

Moment BrowserWorld::wall_time() const {
  return std::chrono::floor<Millis>(std::chrono::system_clock::now());
}

Loop::Alarm BrowserWorld::after(Millis delay, Callback callback) {
  const auto alarm = std::make_shared<Callback>(std::move(callback));
  alarms_.emplace(steady_time() + delay, alarm);
  return alarm;
}

Millis BrowserWorld::run() {
  for (const Moment now = steady_time(); !alarms_.empty() && alarms_.begin()->first <= now;) {
    post([wanted = alarms_.extract(alarms_.begin()).mapped()] {
      if (const auto alarm = wanted.lock()) (*alarm)();
    });
  }
  for (; !posted_.empty(); posted_.pop_front()) posted_.front()();
  std::erase_if(alarms_, [](const auto& one) { return one.second.expired(); });
  return alarms_.empty() ? std::chrono::hours(1) : alarms_.begin()->first - steady_time();
}

void BrowserWorld::submit(Lane /*lane*/, const std::string& /*asker*/, Job job) {
  post([job = std::move(job)] { job({}); });
}

void BrowserWorld::ask(Lane lane, std::string question, std::stop_token stop, Answered answered) {
  const int number = ++last_asked_;
  const bool is_move = lane == Lane::quick_move || lane == Lane::long_move;
  const bool is_quick = lane == Lane::quick_move || lane == Lane::quick_question;
  const char* other_lane = lane == Lane::background ? "background" : "question";
  call_browser({"ask", std::to_string(number), is_move ? "move" : other_lane,
                is_quick ? "quick" : "long", std::move(question)});
  const Callback cancel = [this, number] {
    call_browser({"cancel", std::to_string(number)});
    hear(number, std::nullopt);
  };
  asked_[number] = {std::move(answered),
                    std::make_unique<std::stop_callback<Callback>>(std::move(stop), cancel)};
}

void BrowserWorld::hear(int number, std::optional<std::string> answer) {
  post([this, number, answer = std::move(answer)]() mutable {
    auto asked = asked_.extract(number);
    if (!asked) return;
    asked.mapped().on_stop.reset();
    asked.mapped().answered(std::move(answer));
  });
}

void BrowserWorld::trouble(std::string_view event, std::string_view cause, std::string_view table) {
  call_browser({"warn", std::string(event), std::string(cause), std::string(table)});
}

std::vector<std::string> BrowserWorld::keys() {
  return call_browser({"keys"});
}

std::string BrowserWorld::get(const std::string& key) {
  return call_browser({"get", key}).at(0);
}

void BrowserWorld::set(const std::string& key, const std::string& value) {
  call_browser({"set", key, value});
}

void BrowserWorld::remove(const std::string& key) {
  call_browser({"remove", key});
}

bool BrowserWorld::is_full() {
  return !call_browser({"isFull"}).empty();
}

}  // namespace parlour::pocket
