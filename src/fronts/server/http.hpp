// HTTP and WebSocket as the rest of the server sees them, with none of the library behind them.
#pragma once

#include <functional>
#include <map>
#include <memory>
#include <stop_token>
#include <string>
#include <string_view>

namespace parlour {

struct Request {
  std::string method;
  std::string target;                          ///< The path, with any query.
  std::map<std::string, std::string> headers;  ///< Names in lower case.
  std::string body;
  std::string peer;  ///< The address that the connection comes from.
  bool wants_socket = false;
  bool is_crowded = false;    ///< Few more connections can be had.
  std::stop_token abandoned;  ///< Asks to stop once the client has hung up.

  [[nodiscard]] std::string_view header(const std::string& name) const {
    const auto found = headers.find(name);
    return found == headers.end() ? std::string_view() : found->second;
  }
  [[nodiscard]] std::string_view path() const {
    return std::string_view(target).substr(0, target.find('?'));
  }
};

using SharedText = std::shared_ptr<const std::string>;
/// Queues a message, and never waits. Null hangs up, so that the client tries again.
using Send = std::function<void(SharedText)>;

struct SocketHandler {
  std::function<void(std::string_view)> on_message;
  std::function<void()> on_close;
};

struct Response {
  int status = 200;
  std::map<std::string, std::string> headers;
  std::string body;
  /// If set, the connection becomes a WebSocket.
  std::function<SocketHandler(Send)> upgrade;
};

using Respond = std::function<void(Response)>;

/// Why the network gave up on a request before anyone saw it.
enum class Rejection {
  malformed,
  head_too_large,
  body_too_large,
  file_too_large,
  too_many_connections
};

/// What the network serves.
struct Site {
  std::function<void(const Request&, Respond)> handle;
  std::function<Response(Rejection)> reject;
  /// On a signal, finishes what is under way and calls back. Without it, the stop is at once.
  std::function<void(std::function<void()>)> wind_down;
};

}  // namespace parlour
