// Each route's address, and whom it is for.
#pragma once

#include "host/routes/routes.hpp"

namespace parlour {

/// From `device` on, the first slot of the path is the household, and only its keys are let in.
enum class Audience {
  anyone,
  anyone_or_device,  ///< A device's key gives the call its member.
  device,
  family,    ///< A device that may act as everyone.
  grown_up,  ///< The same, with a PIN if the household has one.
};

struct Route {
  std::string_view method;
  /// `*` stands for one part of the path. After a household's `people` it is somebody whom the
  /// device may act as, and the call has the id of whoever they are now.
  std::string pattern;
  AsyncResponse (*serve)(const Call&);
  Audience audience = Audience::anyone;
};

[[nodiscard]] std::vector<Route> all_routes();

}  // namespace parlour
