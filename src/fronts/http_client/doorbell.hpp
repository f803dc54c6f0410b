#pragma once

#include <array>
#include <boost/asio/io_context.hpp>
#include <boost/asio/local/connect_pair.hpp>
#include <boost/asio/local/stream_protocol.hpp>

namespace parlour {

/// By which one thread wakes another that waits in `poll`.
class Doorbell {
 public:
  explicit Doorbell(boost::asio::io_context& io) : button_(io), bell_(io) {
    boost::asio::local::connect_pair(button_, bell_);
    button_.non_blocking(true);
    bell_.non_blocking(true);
  }

  /// Readable from a `ring` until the next `silence`.
  [[nodiscard]] int descriptor() { return bell_.native_handle(); }

  void ring() {
    boost::system::error_code rings_already;
    button_.write_some(boost::asio::buffer("!", 1), rings_already);
  }

  void silence() {
    std::array<char, 256> rings{};
    for (boost::system::error_code silent; !silent;) {
      bell_.read_some(boost::asio::buffer(rings), silent);
    }
  }

 private:
  boost::asio::local::stream_protocol::socket button_;
  boost::asio::local::stream_protocol::socket bell_;
};

}  // namespace parlour
