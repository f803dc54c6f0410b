#include "fronts/http_client/http_client.hpp"

#include <boost/asio/co_spawn.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/use_awaitable.hpp>
#include <boost/beast/core.hpp>
#include <boost/beast/http.hpp>
#include <boost/beast/websocket.hpp>
#include <deque>
#include <mutex>
#include <thread>

#include "fronts/http_client/doorbell.hpp"

namespace parlour::http_client {
namespace {

namespace asio = boost::asio;
namespace beast = boost::beast;
namespace http = beast::http;
namespace websocket = beast::websocket;
using asio::awaitable;
using asio::use_awaitable;
using asio::ip::tcp;

constexpr std::chrono::seconds time_to_connect{10};
constexpr std::chrono::seconds time_to_reply{30};
/// A socket that is silent for half of this is pinged, and for all of it is given up.
constexpr std::chrono::seconds longest_silence{12};
/// Enough for the whole log of the longest game.
constexpr std::size_t most_reply_bytes = 64 << 20;

awaitable<void> connect(beast::tcp_stream& stream, const Address& address) {
  tcp::resolver resolver(stream.get_executor());
  const std::string port = std::to_string(address.port);
  const auto found = co_await resolver.async_resolve(address.host, port, use_awaitable);
  stream.expires_after(time_to_connect);
  co_await stream.async_connect(found, use_awaitable);
  stream.socket().set_option(tcp::no_delay(true));
}

awaitable<void> exchange(const Address& address, const Request& asking, Reply& reply) {
  beast::tcp_stream stream(co_await asio::this_coro::executor);
  co_await connect(stream, address);
  http::request<http::string_body> request(http::string_to_verb(asking.method),
                                           address.path + asking.target, 11);
  request.set(http::field::host, address.text());
  if (!asking.token.empty()) request.set(http::field::authorization, "Bearer " + asking.token);
  request.body() = asking.body;
  request.prepare_payload();
  stream.expires_after(time_to_reply);
  co_await http::async_write(stream, request, use_awaitable);

  beast::flat_buffer buffer;
  http::response_parser<http::string_body> parser;
  parser.body_limit(most_reply_bytes);
  co_await http::async_read(stream, buffer, parser, use_awaitable);
  reply = {static_cast<int>(parser.get().result_int()), std::move(parser.get().body())};
}

}  // namespace

std::string Address::text() const {
  const bool is_ipv6 = host.find(':') != std::string::npos;
  return (is_ipv6 ? "[" + host + "]" : host) + ":" + std::to_string(port);
}

tl::expected<Reply, std::string> fetch(const Address& address, const Request& asking) try {
  asio::io_context io(1);
  Reply reply;
  asio::co_spawn(io, exchange(address, asking, reply), [](const std::exception_ptr& failure) {
    if (failure) std::rethrow_exception(failure);
  });
  io.run();
  return reply;
} catch (const boost::system::system_error& error) {
  return tl::unexpected(error.code().message());
}

class Socket::Line {
 public:
  Line(Address address, const std::string& target)
      : address_(std::move(address)), target_(address_.path + target) {
    asio::co_spawn(io_, listen(), [this](const std::exception_ptr& /*why*/) {
      const std::scoped_lock lock(mutex_);
      news_.closed = true;
      if (answer_.result_int() >= 400) {
        news_.refusal = Reply{static_cast<int>(answer_.result_int()), answer_.body()};
      }
      bell_.ring();
    });
    thread_ = std::thread([this] { io_.run(); });
  }
  Line(const Line&) = delete;
  Line& operator=(const Line&) = delete;
  ~Line() {
    io_.stop();
    thread_.join();
  }

  void send(std::string message) {
    asio::post(io_, [this, message = std::move(message)]() mutable {
      outbox_.push_back(std::move(message));
      if (open_ && outbox_.size() == 1) write_next();
    });
  }

  [[nodiscard]] int descriptor() { return bell_.descriptor(); }

  News take_news() {
    const std::scoped_lock lock(mutex_);
    bell_.silence();
    return std::exchange(news_, {});
  }

 private:
  awaitable<void> listen() {
    co_await connect(stream_.next_layer(), address_);
    stream_.next_layer().expires_never();
    stream_.set_option(websocket::stream_base::timeout{time_to_connect, longest_silence, true});
    stream_.read_message_max(most_reply_bytes);
    const std::string host = address_.text();
    co_await stream_.async_handshake(answer_, host, target_, use_awaitable);
    open_ = true;
    if (!outbox_.empty()) write_next();
    for (beast::flat_buffer buffer;; buffer.clear()) {
      co_await stream_.async_read(buffer, use_awaitable);
      const std::scoped_lock lock(mutex_);
      news_.messages.push_back(beast::buffers_to_string(buffer.data()));
      bell_.ring();
    }
  }

  void write_next() {
    stream_.async_write(asio::buffer(outbox_.front()),
                        [this](beast::error_code error, std::size_t /*bytes*/) {
                          if (error) return stream_.next_layer().close();
                          outbox_.pop_front();
                          if (!outbox_.empty()) write_next();
                        });
  }

  Address address_;
  std::string target_;
  std::mutex mutex_;
  News news_;
  std::deque<std::string> outbox_;
  bool open_ = false;
  websocket::response_type answer_;
  asio::io_context io_{1};
  Doorbell bell_{io_};
  websocket::stream<beast::tcp_stream, false> stream_{io_};
  std::thread thread_;
};

Socket::Socket(const Address& address, const std::string& target)
    : line_(std::make_unique<Line>(address, target)) {}

Socket::~Socket() = default;

void Socket::send(std::string message) {
  line_->send(std::move(message));
}

int Socket::descriptor() const {
  return line_->descriptor();
}

Socket::News Socket::take_news() {
  return line_->take_news();
}

}  // namespace parlour::http_client
