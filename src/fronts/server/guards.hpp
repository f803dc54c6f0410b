// Keeps other sites from playing or reading through a visitor's browser.
#pragma once

#include <vector>

#include "fronts/server/http.hpp"
#include "games/common/refusal.hpp"

namespace parlour {

struct Hosting {
  std::string machine_name;
  std::vector<std::string> local_domains;    ///< Those that the network has given the machine.
  std::vector<std::string> host_names;       ///< Further names that lead here, as through a proxy.
  bool behind_proxy = false;                 ///< Trust X-Forwarded-For from this machine.
  std::vector<std::string> proxy_addresses;  ///< And from these.
  std::string path;        ///< Such as `/parlour`, under which a proxy shows this server. Or empty.
  std::string local_name;  ///< Such as `parlour.local`, if it asks the network for one.
};

/// Refuses a Host that a stranger could point here, and an Origin that is not this site.
[[nodiscard]] Checked<void> check_host_and_origin(const Request& request, const Hosting& hosting);

/// Whom a request counts against.
[[nodiscard]] std::string visitor_address(const Request& request, const Hosting& hosting);

void add_security_headers(Response& response, std::string_view host);

}  // namespace parlour
