// Everyone who has a socket open at one table, here or at another server.
#pragma once

#include "host/messages.hpp"
#include "host/tables/tokens.hpp"
#include "table/view.hpp"

namespace parlour {

struct Listener {
  Send send;
  int heard = 0;  ///< The number of the last event that it has.
  /// After the first state, it is sent only the fields that have changed.
  bool wants_changes = false;
  Credentials shown;
  /// Which of a device's seats have their player at it, if not all.
  std::optional<std::set<int>> present;
  Json welcome;         ///< What it was last told of its tokens; null until it sends some.
  std::set<int> seats;  ///< Those at which it counts as present.

  void tell(const Json& message) const;
};

struct Presence {
  std::set<int> seats;
  int watchers = 0;

  friend bool operator==(const Presence&, const Presence&) = default;
};

/// What other servers are told of a table's listeners. It is not stored.
struct Notice {
  std::optional<Presence> presence;
  Json reaction;  ///< A message for everyone, or null.
};

class Listeners {
 public:
  explicit Listeners(std::function<void(const Notice&)> notify) : notify_(std::move(notify)) {}

  [[nodiscard]] std::size_t size() const { return listeners_.size(); }

  void add(const std::shared_ptr<Listener>& listener, const Table& table, Moment now);
  void welcome(Listener& listener, const Table& table);
  void remove(const std::shared_ptr<Listener>& listener);

  /// Sends everyone the events that they lack. Every event must be on disk by now.
  void publish(const Table& table, Moment now);
  void react(int seat, const std::string& reaction);
  /// Tells everyone that the table has been deleted, and then nothing more.
  void announce_deletion();
  /// Frees what it keeps of the state. The next is then sent whole.
  void forget_state() { view_ = {}; }

  void hear(const std::string& server, const Notice& notice, Moment now);
  /// Tells the other servers again who is here, and forgets any that has been silent since then.
  void repeat_presence(Moment since);

 private:
  struct Elsewhere {
    Presence presence;
    Moment heard;
  };

  void tell_all(const Json& message) const;
  void tell_presence();
  void welcome_again(const Table& table);

  std::function<void(const Notice&)> notify_;
  std::vector<std::shared_ptr<Listener>> listeners_;
  StateText view_;
  /// As of the last welcome.
  std::vector<std::string> seat_hashes_;
  std::vector<Share> shares_;
  Presence here_;
  std::map<std::string, Elsewhere> elsewhere_;  ///< By server.
  std::optional<Presence> told_;
};

}  // namespace parlour
