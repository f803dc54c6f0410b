#include "fronts/server/network.hpp"

#include <gmock/gmock.h>

#include <deque>
#include <fstream>
#include <future>
#include <span>
#include <thread>

#include "fronts/http_client/http_client.hpp"
#include "server/raw_socket.hpp"

namespace parlour::testing {
namespace {

using ::testing::EndsWith;
using ::testing::HasSubstr;
using ::testing::StartsWith;

constexpr auto handshake =
    "GET / HTTP/1.1\r\nHost: localhost\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n"
    "Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n";

/// A client's text frame, masked with zeros.
std::string frame(const std::string& text) {
  std::string head = "\x81";
  if (text.size() < 126) return head + char(0x80 | text.size()) + std::string(4, '\0') + text;
  return head + "\xfe" + char(text.size() >> 8) + char(text.size()) + std::string(4, '\0') + text;
}

/// A site that echoes, and on a socket answers "flood" with far more than any buffer holds.
class NetworkTest : public ::testing::Test {
 protected:
  ~NetworkTest() override { network_->stop(); }

  int start() {
    network_ = std::move(listen(options).value());
    site_.reject = [](Rejection why) {
      return Response{400, {}, "rejection " + std::to_string(int(why))};
    };
    site_.handle = [this](const Request& request, const Respond& respond) {
      if (request.target == "/never") {
        on_abandoned_.emplace(request.abandoned, [this] { closed.set_value(); });
        return taken.set_value();
      }
      if (request.target == "/crowded")
        return respond({200, {}, request.is_crowded ? "yes!" : "no!"});
      if (!request.wants_socket) return respond({200, {}, "echo " + request.body});
      respond({.upgrade = [this](const Send& send) {
        const auto on_message = [send](std::string_view text) {
          const auto block = std::make_shared<const std::string>(1 << 20, 'x');
          for (int count = 0; text == "flood" && count < 64; ++count) send(block);
          send(std::make_shared<const std::string>("heard " + std::string(text)));
        };
        return SocketHandler{on_message, [this] { closed.set_value(); }};
      }});
    };
    thread_ = std::jthread([this] { network_->run(site_); });
    return network_->port();
  }

  static std::string rejection(Rejection why) { return "rejection " + std::to_string(int(why)); }

  NetworkOptions options{.body_bytes = 1000, .connections = 100, .connections_per_address = 100};
  std::promise<void> taken;
  std::promise<void> closed;

 private:
  HttpHandler site_;
  std::unique_ptr<Network> network_;
  std::optional<std::stop_callback<std::function<void()>>> on_abandoned_;
  std::jthread thread_;
};

TEST_F(NetworkTest, DatesEachResponse) {
  EXPECT_THAT(round_trip(start(), "GET /"),
              ::testing::ContainsRegex(
                  "\r\nDate: [A-Z][a-z]{2}, [0-9]{2} [A-Z][a-z]{2} [0-9]{4} [0-9:]{8} GMT\r\n"));
}

TEST_F(NetworkTest, AnswersOverIpv6) {
  const int port = start();
  if (!(std::ifstream("/proc/net/if_inet6").peek() > 0)) GTEST_SKIP() << "This system has no IPv6.";
  EXPECT_EQ(http_client::fetch({"::1", port}, {"POST", "/", "six"}).value().body, "echo six");
}

TEST_F(NetworkTest, TellsTheSiteWhenAClientHangsUpUnanswered) {
  const auto abandoned = closed.get_future();
  {
    const RawSocket raw(start());
    raw.send("GET /never HTTP/1.1\r\n\r\n");
    taken.get_future().wait();
    EXPECT_EQ(abandoned.wait_for(std::chrono::milliseconds(20)), std::future_status::timeout);
  }
  EXPECT_EQ(abandoned.wait_for(std::chrono::seconds(60)), std::future_status::ready);
}

TEST_F(NetworkTest, ServesRequestsOneAfterAnotherOnAConnection) {
  const RawSocket raw(start());
  raw.send(
      "HEAD / HTTP/1.1\r\n\r\nPOST / HTTP/1.1\r\nExpect: 100-continue\r\nContent-Length: "
      "2\r\n\r\n");
  EXPECT_THAT(raw.read_until("100 Continue\r\n\r\n"),
              HasSubstr("Content-Length: 5\r\n\r\nHTTP/1.1 100"));
  raw.send("hi");
  EXPECT_THAT(raw.read_until("echo hi"), StartsWith("HTTP/1.1 200"));
}

TEST_F(NetworkTest, ALargeBodyIsRefusedFromItsHeaderOrItsChunksAndTheSenderSeesWhy) {
  const int port = start();
  EXPECT_THAT(round_trip(port, "POST /", std::string(1000, 'x')), HasSubstr("echo x"));
  EXPECT_THAT(round_trip(port, "POST /", std::string(8 << 20, 'x')),
              EndsWith(rejection(Rejection::body_too_large)));
  for (const char* head :
       {"Content-Length: 1001\r\n\r\n", "Transfer-Encoding: chunked\r\n\r\nffff\r\n"}) {
    const RawSocket raw(port);
    raw.send(std::string("POST / HTTP/1.1\r\n") + head);
    EXPECT_THAT(raw.read_until(), EndsWith(rejection(Rejection::body_too_large)));
  }
}

TEST_F(NetworkTest, LongHeadersAndNonsenseAreRefused) {
  const int port = start();
  EXPECT_THAT(round_trip(port, "GET /" + std::string(200'000, 'x')),
              EndsWith(rejection(Rejection::head_too_large)));
  EXPECT_THAT(round_trip(port, "\x16\x03\x01"), EndsWith(rejection(Rejection::malformed)));
}

TEST_F(NetworkTest, ConnectionsPastTheLimitAreTurnedAway) {
  options.connections = 1;
  const int port = start();
  const RawSocket first(port);
  first.send("GET / HTTP/1.1\r\n\r\n");
  (void)first.read_until("echo");
  EXPECT_THAT(round_trip(port, "GET /"), EndsWith(rejection(Rejection::too_many_connections)));
}

TEST_F(NetworkTest, OneOtherAddressCannotTakeThemAll) {
  options.connections_per_address = 1;
  const int port = start();
  const std::array<RawSocket, 4> sockets{RawSocket(port, INADDR_LOOPBACK + 1), RawSocket(port),
                                         RawSocket(port), RawSocket(port, INADDR_LOOPBACK + 1)};
  for (const RawSocket& served : std::span(sockets).first(3)) {
    served.send("GET / HTTP/1.1\r\n\r\n");
    EXPECT_THAT(served.read_until("echo"), HasSubstr("echo"));
  }
  EXPECT_THAT(sockets.back().read_until(), EndsWith(rejection(Rejection::too_many_connections)));
}

TEST_F(NetworkTest, AProxyMayHaveMoreAndARequestSaysWhenFewAreLeft) {
  options.connections = 20;
  options.connections_per_address = 1;
  options.proxy_addresses = {"127.0.0.2"};
  const int port = start();
  std::deque<RawSocket> sockets;
  for (int count = 1; count <= options.connections; ++count) {
    sockets.emplace_back(port, INADDR_LOOPBACK + 1).send("GET /crowded HTTP/1.1\r\n\r\n");
    EXPECT_THAT(sockets.back().read_until("!"), EndsWith(count == 20 ? "yes!" : "no!"));
  }
}

TEST_F(NetworkTest, WhenAllAreFarBehindTogetherOneThatFallsFurtherIsDropped) {
  options.backlog_bytes = 1 << 30;
  options.all_backlog_bytes = 1 << 20;
  const RawSocket slow(start());
  slow.send(handshake);
  (void)slow.read_until("\r\n\r\n");
  slow.send(frame("flood"));
  EXPECT_EQ(closed.get_future().wait_for(options.patience / 2), std::future_status::ready);
}

TEST_F(NetworkTest, AHalfSentRequestHoldsUpNobody) {
  const int port = start();
  const RawSocket stalled(port);
  stalled.send("POST / HTTP/1.1\r\nContent-Length: 10\r\n\r\nabc");
  EXPECT_THAT(round_trip(port, "POST /", "next"), EndsWith("echo next"));
}

TEST_F(NetworkTest, SilentConnectionsAndSocketsAreDropped) {
  options.patience = Millis(300);
  const int port = start();
  const RawSocket silent(port);
  const RawSocket socket(port);
  socket.send(handshake);
  EXPECT_EQ(silent.read_until(), "");
  EXPECT_THAT(socket.read_until(), StartsWith("HTTP/1.1 101"));
}

TEST_F(NetworkTest, ASocketThatDoesNotReadIsDroppedAndHoldsUpNobody) {
  options.patience = std::chrono::hours(1);
  const int port = start();
  const RawSocket slow(port);
  slow.send(handshake);
  (void)slow.read_until("\r\n\r\n");
  slow.send(frame("hello"));
  EXPECT_THAT(slow.read_until("heard hello"), EndsWith("heard hello"));
  slow.send(frame("flood"));
  EXPECT_THAT(round_trip(port, "POST /", "next"), EndsWith("echo next"));
  EXPECT_EQ(closed.get_future().wait_for(std::chrono::seconds(60)), std::future_status::ready);
}

TEST_F(NetworkTest, ALongSocketMessageClosesTheSocketAsTooBig) {
  const RawSocket socket(start());
  socket.send(handshake);
  (void)socket.read_until("\r\n\r\n");
  socket.send(frame(std::string(20'000, 'x')));
  EXPECT_THAT(socket.read_until("\x03\xf1"), EndsWith("\x88\x02\x03\xf1"));  // Close, code 1009.
}

}  // namespace
}  // namespace parlour::testing
