#include "fronts/server/guards.hpp"

#include <arpa/inet.h>

#include <algorithm>
#include <array>

#include "base/strings.hpp"
#include "fronts/server/machine.hpp"

namespace parlour {
namespace {

/// The name in `name:port`, in lower case; empty if that is not its form.
std::string name_in(std::string_view authority) {
  const auto colon = authority.rfind(':');
  if (colon != std::string_view::npos && !authority.ends_with(']')) {
    if (authority.find_first_not_of("0123456789", colon + 1) != std::string_view::npos) return "";
    authority = authority.substr(0, colon);
  }
  if (authority.ends_with('.')) authority.remove_suffix(1);
  std::string name = lower_case(authority);
  const bool plain =
      name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789.-_[]:") == std::string::npos;
  return plain ? name : "";
}

bool is_ip_address(const std::string& name) {
  in6_addr parsed{};
  if (name.starts_with('[') && name.ends_with(']')) {
    return inet_pton(AF_INET6, name.substr(1, name.size() - 2).c_str(), &parsed) == 1;
  }
  return inet_pton(AF_INET, name.c_str(), &parsed) == 1;
}

bool is_machine_name(const std::string& name, const Hosting& hosting) {
  // Domains that home routers hand out, in which a stranger cannot register a name.
  constexpr std::array<std::string_view, 9> home_domains{"local",     "lan",       "home",
                                                         "home.arpa", "internal",  "localdomain",
                                                         "localnet",  "fritz.box", "speedport.ip"};
  const std::string machine = lower_case(hosting.machine_name);
  const std::string short_name = machine.substr(0, machine.find('.'));
  const auto is_under = [&](std::string_view domain) {
    return name == short_name + '.' + name_in(domain);
  };
  return name == machine || name == short_name || std::ranges::any_of(home_domains, is_under) ||
         std::ranges::any_of(hosting.local_domains, is_under);
}

bool is_given_name(const std::string& name, const Hosting& hosting) {
  return std::ranges::any_of(hosting.host_names,
                             [&](const std::string& given) { return name_in(given) == name; });
}

/// Any port will do, for tunnels and mapped ports. Only a name can be rebound by a stranger's DNS.
bool is_our_host(const std::string& name, const Hosting& hosting) {
  return !name.empty() && (is_ip_address(name) || name == "localhost" ||
                           name.ends_with(".localhost") || name == hosting.local_name ||
                           is_machine_name(name, hosting) || is_given_name(name, hosting));
}

bool is_our_origin(std::string_view origin, std::string_view host, const Hosting& hosting) {
  if (!origin.starts_with("http://") && !origin.starts_with("https://")) return false;
  const std::string_view authority = origin.substr(origin.find("//") + 2);
  const std::string name = name_in(authority);
  if (name.empty()) return false;
  // A proxy may put its own idea of the host in the request.
  return lower_case(authority) == lower_case(host) || is_given_name(name, hosting);
}

}  // namespace

Checked<void> check_host_and_origin(const Request& request, const Hosting& hosting) {
  // Every browser sends Host, so a request without it is a program's.
  const std::string_view host = request.header("host");
  if (request.headers.contains("host") && !is_our_host(name_in(host), hosting)) {
    return refuse(Fault::forbidden, "server.foreign_host", {{"host", printable(host)}});
  }
  const std::string_view origin = request.header("origin");
  if (request.headers.contains("origin") && !is_our_origin(origin, host, hosting)) {
    return refuse(Fault::forbidden, "server.foreign_origin", {{"origin", printable(origin)}});
  }
  return {};
}

std::string visitor_address(const Request& request, const Hosting& hosting) {
  const std::string_view forwarded = request.header("x-forwarded-for");
  const bool is_loopback = request.peer.starts_with("127.") || request.peer == "::1";
  const bool from_proxy = (hosting.behind_proxy && is_loopback) ||
                          std::ranges::count(hosting.proxy_addresses, request.peer) > 0;
  if (!from_proxy || forwarded.empty()) return subscriber_of(request.peer);
  // Only the last entry is the proxy's own; a visitor can write the others.
  return subscriber_of(printable(trimmed(forwarded.substr(forwarded.rfind(',') + 1))));
}

void add_security_headers(Response& response, std::string_view host) {
  // Older Safari does not count a page's own WebSocket as 'self'.
  const std::string name(name_in(host).empty() || host.starts_with('[') ? "" : host);
  const std::string sockets = name.empty() ? "" : " ws://" + name + " wss://" + name;
  response.headers.insert(
      {{"Content-Security-Policy",
        "default-src 'self'; img-src 'self' data: blob:; connect-src 'self'" + sockets +
            "; object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"},
       {"X-Content-Type-Options", "nosniff"},
       {"Referrer-Policy", "same-origin"},
       {"Cross-Origin-Resource-Policy", "same-origin"}});
}

}  // namespace parlour
