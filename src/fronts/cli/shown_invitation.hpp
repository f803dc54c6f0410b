// The invitation to the folder's own household that `parlour serve` keeps on its terminal.
#pragma once

#include "fronts/server/site.hpp"

namespace parlour {

/// Shows a new one before the last lapses, or once it is voided.
class ShownInvitation {
 public:
  /// `key` is the folder's.
  ShownInvitation(Loop& loop, Site& site, int port, std::string key);

 private:
  void check();
  void renew();
  void ask(const std::string& path, const Json& body, std::function<void(const Json&)> then);

  Loop& loop_;
  Site& site_;
  int port_;
  std::string key_;
  std::string code_;
  Moment shown_at_;
  std::vector<std::string> addresses_;
  Loop::Alarm next_check_;
};

}  // namespace parlour
