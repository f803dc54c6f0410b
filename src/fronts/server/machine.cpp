#include "fronts/server/machine.hpp"

#include <arpa/inet.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <resolv.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstring>
#include <fstream>
#include <limits>
#include <memory>
#include <span>

namespace parlour {
namespace {

/// Lower is likelier to be the address that a phone in the house can reach.
int remoteness(std::string_view interface, std::string_view address) {
  constexpr std::array<std::string_view, 7> virtual_names{"docker", "br-", "virbr", "veth",
                                                          "tun",    "wg",  "lxc"};
  const bool is_virtual = std::ranges::any_of(
      virtual_names, [&](std::string_view name) { return interface.starts_with(name); });
  if (is_virtual || address.starts_with("169.254.")) return 2;
  return address.starts_with("192.168.") ? 0 : 1;
}

using Interfaces = std::unique_ptr<ifaddrs, void (*)(ifaddrs*)>;

Interfaces interfaces() {
  ifaddrs* first = nullptr;
  return {getifaddrs(&first) == 0 ? first : nullptr, freeifaddrs};
}

constexpr std::size_t network_bytes = 8;

}  // namespace

std::vector<std::string> local_domains() {
  struct __res_state resolver{};  // NOLINT(bugprone-reserved-identifier): the system names it.
  if (res_ninit(&resolver) != 0) return {};
  std::vector<std::string> domains;
  for (const char* domain : resolver.dnsrch) {
    if (domain == nullptr) break;
    domains.emplace_back(domain);
  }
  res_nclose(&resolver);
  return domains;
}

std::string subscriber_of(const std::string& address) {
  in6_addr parsed{};
  if (inet_pton(AF_INET6, address.c_str(), &parsed) != 1 || IN6_IS_ADDR_V4MAPPED(&parsed)) {
    return address;
  }
  std::ranges::fill(std::span(parsed.s6_addr).subspan(network_bytes), 0);
  std::array<char, INET6_ADDRSTRLEN> text{};
  return inet_ntop(AF_INET6, &parsed, text.data(), text.size());
}

bool is_nearby_ipv6(const std::string& address) {
  in6_addr peer{};
  // What follows a % names an interface.
  if (inet_pton(AF_INET6, address.substr(0, address.find('%')).c_str(), &peer) != 1) return false;
  const bool is_private = (peer.s6_addr[0] & 0xfe) == 0xfc;
  if (IN6_IS_ADDR_LOOPBACK(&peer) || IN6_IS_ADDR_LINKLOCAL(&peer) || is_private) return true;
  const Interfaces all = interfaces();
  for (const ifaddrs* one = all.get(); one != nullptr; one = one->ifa_next) {
    if (one->ifa_addr == nullptr || one->ifa_addr->sa_family != AF_INET6) continue;
    const in6_addr& own = reinterpret_cast<const sockaddr_in6*>(one->ifa_addr)->sin6_addr;
    if (std::memcmp(&own, &peer, network_bytes) == 0) return true;
  }
  return false;
}

std::string machine_name() {
  std::array<char, 256> name{};
  return gethostname(name.data(), name.size() - 1) == 0 ? name.data() : "";
}

std::vector<std::string> lan_addresses() {
  const Interfaces all = interfaces();
  std::vector<std::pair<int, std::string>> ranked;
  for (const ifaddrs* one = all.get(); one != nullptr; one = one->ifa_next) {
    if (one->ifa_addr == nullptr || one->ifa_addr->sa_family != AF_INET ||
        (one->ifa_flags & IFF_RUNNING) == 0 || (one->ifa_flags & IFF_LOOPBACK) != 0) {
      continue;
    }
    std::array<char, INET_ADDRSTRLEN> text{};
    inet_ntop(AF_INET, &reinterpret_cast<const sockaddr_in*>(one->ifa_addr)->sin_addr, text.data(),
              text.size());
    ranked.emplace_back(remoteness(one->ifa_name, text.data()), text.data());
  }
  std::ranges::sort(ranked);
  std::vector<std::string> addresses;
  addresses.reserve(ranked.size());
  for (auto& one : ranked) addresses.push_back(std::move(one.second));
  return addresses;
}

int allow_many_connections() {
  rlimit files{1024, 1024};
  getrlimit(RLIMIT_NOFILE, &files);
  const rlimit raised{files.rlim_max, files.rlim_max};
  if (setrlimit(RLIMIT_NOFILE, &raised) == 0) files = raised;
  return static_cast<int>(std::min<rlim_t>(files.rlim_cur, std::numeric_limits<int>::max()));
}

std::int64_t resident_bytes() {
  std::int64_t pages = 0;
  std::ifstream("/proc/self/statm") >> pages >> pages;
  return pages * sysconf(_SC_PAGESIZE);
}

}  // namespace parlour
