#include "fronts/server/network.hpp"

#include <fmt/chrono.h>
#include <boost/asio/as_tuple.hpp>
#include <boost/asio/co_spawn.hpp>
#include <boost/asio/detached.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/ip/v6_only.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/signal_set.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/asio/use_awaitable.hpp>
#include <boost/beast/core.hpp>
#include <boost/beast/http.hpp>
#include <boost/beast/websocket.hpp>

#include <list>
#include <unordered_set>

#include "base/strings.hpp"
#include "fronts/server/machine.hpp"

namespace parlour {
namespace {

namespace asio = boost::asio;
namespace beast = boost::beast;
namespace http = beast::http;
namespace websocket = beast::websocket;
using asio::ip::tcp;
// Asio's usual sockets can run on any executor, and pay for that at every operation.
using Executor = asio::io_context::executor_type;
using TcpSocket = asio::basic_stream_socket<tcp, Executor>;
using Acceptor = asio::basic_socket_acceptor<tcp, Executor>;
template <typename T>
using awaitable = asio::awaitable<T, Executor>;
constexpr asio::use_awaitable_t<Executor> use_awaitable;
using Message = http::request<http::string_body>;

constexpr std::uint32_t head_bytes = 32 << 10;
constexpr std::size_t socket_message_bytes = 16 << 10;
constexpr int most_uploads = 8;
constexpr Millis linger = std::chrono::seconds(2);
constexpr Millis longest_winding_down = std::chrono::seconds(10);
constexpr Millis longest_closing = std::chrono::seconds(1);
constexpr int files_for_the_store = 32;
constexpr int files_for_refusals = 16;
constexpr std::size_t slight_backlog = 32 << 10;

#ifdef MSG_MORE
constexpr int more_flag = MSG_MORE;
#else
constexpr int more_flag = 0;
#endif

class Socket;

/// What every connection shares. It outlives them all.
struct Shared {
  NetworkOptions options;
  const HttpHandler* site = nullptr;
  int connections = 0;
  std::map<std::string, int> connections_from;
  std::shared_ptr<void> uploads = std::make_shared<char>();         ///< Each holds a copy.
  std::shared_ptr<void> responses_owed = std::make_shared<char>();  ///< Likewise.
  std::unordered_set<Socket*> sockets;
  std::size_t backlog = 0;

  [[nodiscard]] int most_accepted() const { return options.files - files_for_the_store; }
  [[nodiscard]] int most_admitted() const {
    return std::min(options.connections, most_accepted() - files_for_refusals);
  }
};

/// Counts a connection for as long as it lasts.
class CountedConnection {
 public:
  CountedConnection(Shared& shared, const asio::ip::address& from)
      : shared_(shared), peer_(from.to_string()) {
    const int from_there = ++shared.connections_from[subscriber_];
    admitted_ = ++shared.connections <= shared.most_admitted() &&
                (peer_ == "127.0.0.1" || peer_ == "::1" ||
                 from_there <= shared.options.connections_per_address ||
                 std::ranges::count(shared.options.proxy_addresses, peer_) > 0);
  }
  CountedConnection(const CountedConnection&) = delete;
  CountedConnection& operator=(const CountedConnection&) = delete;
  ~CountedConnection() {
    --shared_.connections;
    if (--shared_.connections_from[subscriber_] == 0) shared_.connections_from.erase(subscriber_);
  }

  [[nodiscard]] bool admitted() const { return admitted_; }
  [[nodiscard]] const std::string& peer() const { return peer_; }

 private:
  Shared& shared_;
  std::string peer_;
  std::string subscriber_ = subscriber_of(peer_);
  bool admitted_;
};

/// Tells the system when another message follows at once, so that both leave in one packet.
struct JoiningSocket : TcpSocket {
  explicit JoiningSocket(TcpSocket socket) : TcpSocket(std::move(socket)) {}

  template <typename Buffers, typename Handler>
  auto async_write_some(const Buffers& buffers, Handler&& handler) {
    return async_send(buffers, more_follows ? more_flag : 0, std::forward<Handler>(handler));
  }

  template <typename Handler>
  friend void async_teardown(beast::role_type role, JoiningSocket& socket, Handler&& handler) {
    websocket::async_teardown(role, static_cast<TcpSocket&>(socket),
                              std::forward<Handler>(handler));
  }

  bool more_follows = false;
};

void beast_close_socket(JoiningSocket& socket) {
  beast::error_code ignored;
  std::ignore = socket.close(ignored);
}

class Socket : public std::enable_shared_from_this<Socket> {
 public:
  Socket(TcpSocket connection, Shared& shared) : stream_(std::move(connection)), shared_(shared) {
    const NetworkOptions& options = shared.options;
    stream_.set_option(websocket::stream_base::timeout{options.patience, options.patience, true});
    stream_.set_option(websocket::stream_base::decorator(
        [](websocket::response_type& response) { response.set(http::field::server, "Parlour"); }));
    stream_.read_message_max(socket_message_bytes);
    stream_.auto_fragment(false);
    shared_.sockets.insert(this);
  }
  Socket(const Socket&) = delete;
  Socket& operator=(const Socket&) = delete;
  ~Socket() {
    shared_.sockets.erase(this);
    shared_.backlog -= backlog_;
  }

  /// Closes properly, after whatever is still to be sent.
  void close_politely() {
    leaving_ = true;
    if (!queue_.empty() || !stream_.is_open()) return;
    stream_.async_close(websocket::close_code::going_away,
                        [self = shared_from_this()](beast::error_code) {});
  }

  awaitable<void> serve(const Message& handshake, const Response& response) {
    co_await stream_.async_accept(handshake, use_awaitable);
    const SocketHandler handler = response.upgrade([weak = weak_from_this()](SharedText text) {
      if (const auto self = weak.lock()) self->send(std::move(text));
    });
    try {
      for (beast::flat_buffer buffer;; buffer.clear()) {
        co_await stream_.async_read(buffer, use_awaitable);
        handler.on_message({static_cast<const char*>(buffer.data().data()), buffer.size()});
      }
    } catch (const std::exception&) {
      hang_up();
      handler.on_close();
    }
  }

 private:
  void send(SharedText text) {
    if (!stream_.next_layer().is_open() || leaving_) return;
    // The message being written does not count, since catching up can take a long one.
    if (text && !queue_.empty()) {
      backlog_ += text->size();
      shared_.backlog += text->size();
    }
    const NetworkOptions& options = shared_.options;
    const bool all_behind = shared_.backlog > options.all_backlog_bytes;
    if (!text || backlog_ > (all_behind ? slight_backlog : options.backlog_bytes)) return hang_up();
    queue_.push_back(std::move(text));
    if (queue_.size() > 1) return;
    // Not at once, since a move's answer is queued straight after its events.
    asio::post(stream_.get_executor(), [self = shared_from_this()] { self->write_next(); });
  }

  void write_next() {
    stream_.next_layer().more_follows = queue_.size() > 1;
    stream_.async_write(asio::buffer(*queue_.front()),
                        [this, self = shared_from_this()](beast::error_code error, std::size_t) {
                          if (error) return hang_up();
                          queue_.pop_front();
                          if (queue_.empty()) return leaving_ ? close_politely() : void();
                          backlog_ -= queue_.front()->size();
                          shared_.backlog -= queue_.front()->size();
                          write_next();
                        });
  }

  void hang_up() { beast_close_socket(stream_.next_layer()); }

  websocket::stream<JoiningSocket, false> stream_;
  Shared& shared_;
  std::list<SharedText> queue_;
  std::size_t backlog_ = 0;
  bool leaving_ = false;
};

/// A proxy may have taken the path off already, and this machine's own programs never put it on.
std::string under(const std::string& path, std::string target) {
  if (path.empty() || !target.starts_with(path)) return target;
  const std::string rest = target.substr(path.size());
  if (rest.empty() || rest.starts_with('?')) return '/' + rest;
  return rest.starts_with('/') ? rest : target;
}

class Connection {
 public:
  Connection(TcpSocket socket, Shared& shared)
      : shared_(shared),
        counted_(shared, socket.remote_endpoint().address()),
        stream_(std::move(socket)) {
    stream_.socket().set_option(tcp::no_delay(true));
  }

  awaitable<void> serve() {
    std::optional<Rejection> rejection;
    if (!counted_.admitted()) rejection = Rejection::too_many_connections;
    try {
      for (bool goes_on = !rejection; goes_on;) goes_on = co_await serve_one();
    } catch (const boost::system::system_error& error) {
      rejection = rejection_for(error.code());
    }
    if (rejection) co_await turn_away(*rejection);
  }

 private:
  [[nodiscard]] std::optional<Rejection> rejection_for(beast::error_code error) const {
    if (error == http::error::body_limit) return too_large_;
    if (error == http::error::header_limit) return Rejection::head_too_large;
    const bool gone = error == http::error::end_of_stream || error == http::error::partial_message;
    const auto& about_http = make_error_code(http::error::bad_method).category();
    if (!gone && error.category() == about_http) return Rejection::malformed;
    return std::nullopt;
  }

  awaitable<bool> serve_one() {
    Message message = co_await read_message();
    Request request = request_in(message);
    std::shared_ptr<void> owed = shared_.responses_owed;
    const Response response = co_await response_to(request);
    if (response.upgrade) {
      const auto socket = std::make_shared<Socket>(stream_.release_socket(), shared_);
      owed.reset();
      co_await socket->serve(message, response);
      co_return false;
    }
    co_await write(response, message.keep_alive(), message.method() == http::verb::head);
    co_return message.keep_alive();
  }

  /// For a long file, gives one of the few places that there are for them.
  std::shared_ptr<void> limit_body(http::request_parser<http::string_body>& parser) {
    const NetworkOptions& options = shared_.options;
    const bool is_file =
        options.takes_file && options.takes_file(std::string(parser.get().target()));
    const std::uint64_t limit = is_file ? options.file_bytes : options.body_bytes;
    too_large_ = is_file ? Rejection::file_too_large : Rejection::body_too_large;
    const std::uint64_t size = parser.content_length().value_or(parser.chunked() ? limit : 0);
    if (size > limit) throw boost::system::system_error(http::error::body_limit);
    parser.body_limit(limit);
    if (std::cmp_less_equal(size, options.body_bytes)) return nullptr;
    if (shared_.uploads.use_count() > most_uploads) {
      too_large_ = Rejection::too_many_connections;
      throw boost::system::system_error(http::error::body_limit);
    }
    return shared_.uploads;
  }

  awaitable<Message> read_message() {
    http::request_parser<http::string_body> parser;
    parser.header_limit(head_bytes);
    parser.body_limit(std::numeric_limits<std::uint64_t>::max());
    stream_.expires_after(shared_.options.patience);
    co_await http::async_read_header(stream_, buffer_, parser, use_awaitable);
    parser.get().target(under(shared_.options.path, std::string(parser.get().target())));
    const std::shared_ptr<void> upload = limit_body(parser);
    stream_.expires_after(shared_.options.patience * (upload ? 4 : 1));
    if (beast::iequals(parser.get()[http::field::expect], "100-continue")) {
      co_await write_text("HTTP/1.1 100 Continue\r\n\r\n");
    }
    if (!parser.is_done()) co_await http::async_read(stream_, buffer_, parser, use_awaitable);
    stream_.expires_never();
    co_return parser.release();
  }

  Request request_in(Message& message) const {
    Request request{
        .method = std::string(message.method_string()),
        .target = std::string(message.target()),
        .body = std::move(message.body()),
        .peer = counted_.peer(),
        .wants_socket = websocket::is_upgrade(message),
        .is_crowded = shared_.connections > shared_.most_admitted() - shared_.most_admitted() / 20};
    for (const auto& field : message) {
      // Repeated headers read as one list, so that a second Host or Origin cannot hide the first.
      std::string& value = request.headers[lower_case(std::string(field.name_string()))];
      value.append(value.empty() ? "" : ", ").append(std::string(field.value()));
    }
    return request;
  }

  awaitable<Response> response_to(Request& request) {
    struct Slot {
      asio::steady_timer filled;
      std::optional<Response> response;
      std::stop_source abandoned;
      char peeked = 0;
    };
    const auto slot = std::make_shared<Slot>(
        Slot{asio::steady_timer(stream_.get_executor(), asio::steady_timer::time_point::max())});
    request.abandoned = slot->abandoned.get_token();
    shared_.site->handle(std::move(request), [slot](Response response) {
      slot->response = std::move(response);
      slot->filled.cancel();
    });
    if (!slot->response) {
      // Only a read tells that the client has gone, and a peek leaves its next request in place.
      stream_.socket().async_receive(asio::buffer(&slot->peeked, 1), TcpSocket::message_peek,
                                     [slot](beast::error_code error, std::size_t) {
                                       if (error) slot->abandoned.request_stop();
                                     });
      co_await slot->filled.async_wait(asio::as_tuple(use_awaitable));
      stream_.socket().cancel();
    }
    co_return std::move(slot->response.value());
  }

  awaitable<void> write(const Response& response, bool keep_alive, bool head_only) {
    http::response<http::string_body> message(static_cast<http::status>(response.status), 11);
    for (const auto& [name, value] : response.headers) message.set(name, value);
    message.set(http::field::date,
                fmt::format("{:%a, %d %b %Y %T} GMT", fmt::gmtime(std::time(nullptr))));
    message.keep_alive(keep_alive);
    message.content_length(response.body.size());
    if (!head_only) message.body() = response.body;
    stream_.expires_after(shared_.options.patience);
    co_await http::async_write(stream_, message, use_awaitable);
  }

  awaitable<void> write_text(std::string_view text) {
    co_await asio::async_write(stream_, asio::buffer(text), use_awaitable);
  }

  // Closing with unread input would reset the connection, and the refusal might never be seen.
  awaitable<void> turn_away(Rejection why) {
    const Response response = shared_.site->reject(why);
    co_await write(response, false, false);
    stream_.socket().shutdown(TcpSocket::shutdown_send);
    stream_.expires_after(linger);
    for (buffer_.clear();;)
      co_await stream_.async_read_some(buffer_.prepare(1 << 16), use_awaitable);
  }

  Shared& shared_;
  CountedConnection counted_;
  beast::basic_stream<tcp, Executor> stream_;
  beast::flat_buffer buffer_;
  Rejection too_large_ = Rejection::body_too_large;  ///< What to say if this body is refused.
};

awaitable<void> serve_connection(TcpSocket socket, Shared& shared) {
  const NetworkOptions& options = shared.options;
  if (const auto from = socket.remote_endpoint().address();
      from.is_v6() && !options.is_public && !is_nearby_ipv6(from.to_string())) {
    co_return;
  }
  Connection connection(std::move(socket), shared);
  co_await connection.serve();
}

class AsioNetwork final : public Network {
 public:
  explicit AsioNetwork(const NetworkOptions& options) : shared_{options} {
    using asio::ip::address_v4, asio::ip::address_v6;
    const auto wanted = static_cast<unsigned short>(options.port);
    open_acceptor({options.lan ? address_v4::any() : address_v4::loopback(), wanted});
    try {
      open_acceptor({options.lan ? address_v6::any() : address_v6::loopback(),
                     acceptors_.front().local_endpoint().port()});
    } catch (const boost::system::system_error& error) {
      // A system may have no IPv6. If another program has the port, `localhost` would lead to it.
      if (error.code() == asio::error::address_in_use && wanted != 0) throw;
    }
  }

  [[nodiscard]] Moment steady_time() const override {
    return Moment(std::chrono::floor<Millis>(std::chrono::steady_clock::now().time_since_epoch()));
  }

  [[nodiscard]] Moment wall_time() const override {
    return std::chrono::floor<Millis>(std::chrono::system_clock::now());
  }

  void post(Callback callback) override { asio::post(io_, std::move(callback)); }

  Alarm after(Millis delay, Callback task) override {
    const auto timer = std::make_shared<asio::steady_timer>(io_, delay);
    // A timer that has expired cannot be cancelled, so its owner is asked for again.
    timer->async_wait([wanted = std::weak_ptr(timer), task = std::move(task)](beast::error_code) {
      if (!wanted.expired()) task();
    });
    return timer;
  }

  [[nodiscard]] int port() const override { return acceptors_.front().local_endpoint().port(); }

  void run(const HttpHandler& site) override {
    shared_.site = &site;
    if (site.wind_down) signals_.async_wait([this](beast::error_code, int) { wind_down(); });
    for (Acceptor& acceptor : acceptors_) {
      asio::co_spawn(io_, accept_connections(acceptor), asio::detached);
    }
    io_.run();
  }

  void stop() override { io_.stop(); }

 private:
  void open_acceptor(const tcp::endpoint& endpoint) {
    Acceptor acceptor(io_, endpoint.protocol());
    acceptor.set_option(Acceptor::reuse_address(true));
    if (endpoint.address().is_v6()) acceptor.set_option(asio::ip::v6_only(true));
    acceptor.bind(endpoint);
    acceptor.listen();
    acceptors_.push_back(std::move(acceptor));
  }

  void wind_down() {
    signals_.async_wait([this](beast::error_code, int) { stop(); });
    for (Acceptor& acceptor : acceptors_) acceptor.close();
    stop_alarm_ = after(longest_winding_down, [this] { stop(); });
    shared_.site->wind_down([this] {
      for (Socket* socket : shared_.sockets) socket->close_politely();
      stop_once_empty(steady_time() + longest_closing);
    });
  }

  void stop_once_empty(Moment at_latest) {
    const bool empty = shared_.sockets.empty() && shared_.responses_owed.use_count() == 1;
    if (empty || steady_time() >= at_latest) return stop();
    stop_alarm_ = after(Millis(5), [this, at_latest] { stop_once_empty(at_latest); });
  }

  // A busy loop comes round seldom, and one connection a round would keep the rest out for seconds.
  void accept_those_waiting(Acceptor& acceptor) {
    constexpr int at_once = 64;
    beast::error_code error;
    // Those just accepted are not counted until they begin to be served.
    for (int room = std::min(at_once, shared_.most_accepted() - shared_.connections - 1); room > 0;
         --room) {
      TcpSocket socket = acceptor.accept(io_.get_executor(), error);
      if (error) return;
      asio::co_spawn(io_, serve_connection(std::move(socket), shared_), asio::detached);
    }
  }

  awaitable<void> accept_connections(Acceptor& acceptor) {
    acceptor.non_blocking(true);
    for (asio::steady_timer rest(io_); acceptor.is_open();) {
      if (shared_.connections < shared_.most_accepted()) {
        TcpSocket socket(io_);
        const auto [error] = co_await acceptor.async_accept(socket, asio::as_tuple(use_awaitable));
        if (!error) {
          asio::co_spawn(io_, serve_connection(std::move(socket), shared_), asio::detached);
          accept_those_waiting(acceptor);
          continue;
        }
      }
      // There are no file descriptors to spare, until someone leaves.
      rest.expires_after(Millis(100));
      co_await rest.async_wait(use_awaitable);
    }
  }

  Shared shared_;
  asio::io_context io_{1};
  std::list<Acceptor> acceptors_;
  asio::signal_set signals_{io_, SIGINT, SIGTERM};
  Alarm stop_alarm_;
};

}  // namespace

tl::expected<std::unique_ptr<Network>, std::error_code> listen(const NetworkOptions& options) {
  try {
    return std::make_unique<AsioNetwork>(options);
  } catch (const boost::system::system_error& error) {
    return tl::unexpected(std::error_code(error.code().value(), std::generic_category()));
  }
}

}  // namespace parlour
