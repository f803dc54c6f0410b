// The client's end of HTTP and WebSocket. Beast is slow to compile, so it stays behind this.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <tl/expected.hpp>
#include <vector>

namespace parlour::http_client {

struct Address {
  std::string host;  ///< A name, or an IP address without brackets.
  int port = 80;
  std::string path;  ///< Such as `/parlour`, if the server is under one.

  /// `host:port`, as in a link.
  [[nodiscard]] std::string text() const;
};

struct Request {
  std::string method = "GET";
  std::string target;
  std::string body;
  std::string token;  ///< Sent as a bearer token, if there is one.
};

struct Reply {
  int status = 0;
  std::string body;
};

/// Waits for the reply, which may have any status. The error is the system's cause, in English.
[[nodiscard]] tl::expected<Reply, std::string> fetch(const Address& address, const Request& asking);

/// One WebSocket, kept on a thread of its own. Nothing here waits.
class Socket {
 public:
  struct News {
    std::vector<std::string> messages;
    bool closed = false;           ///< Or never opened. It comes after the messages.
    std::optional<Reply> refusal;  ///< What the server sent in place of opening it.
  };

  Socket(const Address& address, const std::string& target);
  Socket(const Socket&) = delete;
  Socket& operator=(const Socket&) = delete;
  ~Socket();

  /// Sent in order, once the socket is open.
  void send(std::string message);
  /// Readable while there is news.
  [[nodiscard]] int descriptor() const;
  [[nodiscard]] News take_news();

 private:
  class Line;
  std::unique_ptr<Line> line_;
};

}  // namespace parlour::http_client
