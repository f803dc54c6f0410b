// Everyone who has a socket open at one table.
#pragma once

#include "server/http.hpp"
#include "table/table.hpp"

namespace parlour {

struct Listener {
  Send send;
  int heard = 0;  ///< The number of the last event that it has.
  std::vector<std::string> tokens;
  Json roles;  ///< What its tokens were last found to be; null until it sends some.

  void tell(const Json& message) const;
};

class Audience {
 public:
  [[nodiscard]] bool empty() const { return listeners_.empty(); }

  void admit(const std::shared_ptr<Listener>& listener, const Table& table, Moment now);
  void welcome(Listener& listener, const Table& table);
  void dismiss(const std::shared_ptr<Listener>& listener);

  /// Sends everyone the events that they lack. Every event must be on disk by now.
  void publish(const Table& table, Moment now);
  void tell_all(const Json& message) const;
  /// Tells everyone that the table has been deleted, and then nothing more.
  void send_home();

 private:
  [[nodiscard]] Json presence() const;
  void tell_presence();

  std::vector<std::shared_ptr<Listener>> listeners_;
  std::vector<std::string> seat_hashes_;  ///< As of the last welcome.
  Json presence_;                         ///< As last told.
};

}  // namespace parlour
