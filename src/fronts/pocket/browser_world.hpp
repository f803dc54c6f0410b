// The host's world in a worker, which has one thread and must soon give it back.
#pragma once

#include <deque>

#include "host/world.hpp"
#include "store/key_value/key_value_store.hpp"

namespace parlour::pocket {

/// Jobs run on the loop, but for thinking, which other workers do.
class BrowserWorld final : Loop, Workers, Thinkers, Log, KeyValues {
 public:
  [[nodiscard]] World world() { return {*this, *this, *store_, *this, this}; }

  /// Runs all that is due. Gives how long it is until the next alarm.
  Millis run();
  /// Takes a thinker's answer to the question of this number.
  void hear(int number, std::optional<std::string> answer);

 private:
  struct Asked {
    Answered answered;
    std::unique_ptr<std::stop_callback<Callback>> on_stop;
  };

  [[nodiscard]] Moment steady_time() const override;
  [[nodiscard]] Moment wall_time() const override;
  void post(Callback callback) override { posted_.push_back(std::move(callback)); }
  Alarm after(Millis delay, Callback callback) override;

  void submit(Lane lane, const std::string& asker, Job job) override;
  bool has_place(Lane /*lane*/, const std::string& /*asker*/, int /*most_waiting*/) override {
    return true;  // There is nobody else to leave room for.
  }
  void borrow_store(const std::function<void()>& use) override { use(); }
  void ask(Lane lane, std::string question, std::stop_token stop, Answered answered) override;

  void note(std::string_view /*event*/, const Json& /*fields*/) override {}
  void trouble(std::string_view event, std::string_view cause, std::string_view table) override;

  std::vector<std::string> keys() override;
  std::string get(const std::string& key) override;
  void set(const std::string& key, const std::string& value) override;
  void remove(const std::string& key) override;
  bool is_full() override;

  std::deque<Callback> posted_;
  std::multimap<Moment, std::weak_ptr<Callback>> alarms_;
  std::map<int, Asked> asked_;
  int last_asked_ = 0;
  std::unique_ptr<Store> store_ = open_key_value_store(*this);
};

}  // namespace parlour::pocket
