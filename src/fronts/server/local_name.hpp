// A name on the home network that outlasts the machine's address, through the system's Avahi.
#pragma once

#include <sys/types.h>

#include <optional>

#include "host/world.hpp"

namespace parlour {

/// It does nothing where `avahi-publish` is missing or its daemon is not running.
class LocalName {
 public:
  /// `name` ends in `.local`. It follows the machine to each new address.
  LocalName(Loop& loop, std::string name);
  LocalName(const LocalName&) = delete;
  LocalName& operator=(const LocalName&) = delete;
  ~LocalName() { withdraw(); }

  /// False while it is being claimed, or if another machine has it.
  [[nodiscard]] bool is_ours() const { return is_ours_; }

 private:
  void check();
  void publish(const std::string& address);
  void withdraw();

  Loop& loop_;
  std::string name_;
  std::string address_;
  pid_t publisher_ = 0;
  int report_ = -1;  ///< The publisher's standard error.
  std::string reported_;
  bool is_ours_ = false;
  Moment last_try_;
  Loop::Alarm next_check_;
};

}  // namespace parlour
