// HTTP as the rest of the server sees it, with none of the library behind it.
#pragma once

#include "host/messages.hpp"

namespace parlour {

struct Request {
  std::string method;
  std::string target;                          ///< The path, with any query, as it was sent.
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
};

/// Why the network gave up on a request before anyone saw it.
enum class Rejection {
  malformed,
  head_too_large,
  body_too_large,
  file_too_large,
  too_many_connections
};

/// What the network serves.
struct HttpHandler {
  std::function<void(Request, Respond)> handle;
  std::function<Response(Rejection)> reject;
  /// On a signal, finishes what is under way and calls back. Without it, signals are ignored.
  std::function<void(std::function<void()>)> wind_down;
};

}  // namespace parlour
