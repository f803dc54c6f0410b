// Sockets and timers, on one thread. This is the only part that knows Asio and Beast.
#pragma once

#include <system_error>
#include <tl/expected.hpp>

#include "fronts/server/http.hpp"
#include "host/world.hpp"

namespace parlour {

struct NetworkOptions {
  int port = 0;  ///< 0 takes a free one.
  bool lan = false;
  /// Without it, `lan` serves IPv6 only to the machine's own networks, as a router does for IPv4.
  bool is_public = false;
  int body_bytes = 0;
  /// A body may be this long where `takes_file` says so, but few may be on their way at once.
  int file_bytes = 0;
  std::function<bool(std::string_view target)> takes_file;
  int connections = 0;
  int connections_per_address = 0;           ///< This machine, which may be a proxy, is exempt.
  std::vector<std::string> proxy_addresses;  ///< So are these.
  /// For a request to arrive, a response to leave, or a socket to answer a ping.
  Millis patience = std::chrono::seconds(30);
  /// A socket that falls this far behind is hung up on; it can resume.
  std::size_t backlog_bytes = 2 << 20;
  /// Once all together are this far behind, none may fall much further.
  std::size_t all_backlog_bytes = 128 << 20;
  /// How many the process may open. Some are left for the store, whatever the clients do.
  int files = 1 << 30;
  std::string path;  ///< Such as `/parlour`. It is taken off the front of every request.
};

class Network : public Loop {
 public:
  [[nodiscard]] virtual int port() const = 0;
  /// Serves until `stop`, or until the site has wound down after SIGINT or SIGTERM.
  virtual void run(const HttpHandler& site) = 0;
  /// May be called from any thread.
  virtual void stop() = 0;
};

/// On IPv4, and on IPv6 where the system has it.
[[nodiscard]] tl::expected<std::unique_ptr<Network>, std::error_code> listen(
    const NetworkOptions& options);

}  // namespace parlour
