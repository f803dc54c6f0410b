// A bare TCP connection to a server that a test started on loopback.
#pragma once

#include <arpa/inet.h>
#include <sys/socket.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <stdexcept>
#include <string>

namespace parlour::testing {

class RawSocket {
 public:
  explicit RawSocket(int port, std::uint32_t from = INADDR_LOOPBACK)
      : socket_(::socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0)) {
    const timeval give_up{60, 0};
    setsockopt(socket_, SOL_SOCKET, SO_RCVTIMEO, &give_up, sizeof give_up);
    const sockaddr_in address{
        AF_INET, htons(static_cast<std::uint16_t>(port)), {htonl(INADDR_LOOPBACK)}};
    const sockaddr_in source{AF_INET, 0, {htonl(from)}};
    if (bind(socket_, reinterpret_cast<const sockaddr*>(&source), sizeof source) != 0 ||
        connect(socket_, reinterpret_cast<const sockaddr*>(&address), sizeof address) != 0) {
      throw std::runtime_error("Cannot connect");
    }
  }
  RawSocket(const RawSocket&) = delete;
  RawSocket& operator=(const RawSocket&) = delete;
  ~RawSocket() { close(socket_); }

  void send(const std::string& bytes) const {
    ::send(socket_, bytes.data(), bytes.size(), MSG_NOSIGNAL);
  }

  /// All that comes until `end` has, or until the server hangs up.
  [[nodiscard]] std::string read_until(const std::string& end = "") const {
    std::string bytes;
    std::array<char, 1 << 16> block{};
    while (end.empty() || bytes.find(end) == std::string::npos) {
      const auto count = recv(socket_, block.data(), block.size(), 0);
      if (count < 0 && errno == EAGAIN) throw std::runtime_error("The server went silent");
      if (count <= 0) break;
      bytes.append(block.data(), count);
    }
    return bytes;
  }

 private:
  int socket_;
};

/// One request on a connection of its own; the whole response.
inline std::string round_trip(int port, const std::string& start, const std::string& body = "",
                              const std::string& headers = "") {
  const RawSocket raw(port);
  raw.send(start + " HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n" + headers +
           "Content-Length: " + std::to_string(body.size()) + "\r\n\r\n" + body);
  return raw.read_until();
}

}  // namespace parlour::testing
