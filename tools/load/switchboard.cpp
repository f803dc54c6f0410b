#include "load/switchboard.hpp"

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/websocket/stream.hpp>
#include <list>

namespace parlour::load {
namespace {

namespace asio = boost::asio;
using asio::ip::tcp;
using boost::system::error_code;

class Call : public std::enable_shared_from_this<Call> {
 public:
  Call(asio::io_context& io, LineOwner owner) : stream_(io), owner_(std::move(owner)) {
    stream_.secure_prng(false);
  }

  void open(int port, std::string target) {
    const tcp::endpoint server(asio::ip::address_v4::loopback(), static_cast<std::uint16_t>(port));
    stream_.next_layer().async_connect(
        server, [this, self = shared_from_this(), target = std::move(target)](error_code error) {
          if (!error) error = stream_.next_layer().set_option(tcp::no_delay(true), error);
          if (error) return fail();
          stream_.async_handshake("127.0.0.1", target, [this, self](error_code refused) {
            if (refused) return fail();
            open_ = true;
            if (!queue_.empty()) write_next();
            read_next();
          });
        });
  }

  void send(std::string message) {
    queue_.push_back(std::move(message));
    if (open_ && queue_.size() == 1) write_next();
  }

  void hang_up() {
    ended_ = true;
    boost::beast::close_socket(stream_.next_layer());
  }

 private:
  void read_next() {
    stream_.async_read(buffer_, [this, self = shared_from_this()](error_code error, std::size_t) {
      if (error || ended_) return fail();
      owner_.heard({static_cast<const char*>(buffer_.data().data()), buffer_.size()});
      buffer_.clear();
      read_next();
    });
  }

  void write_next() {
    stream_.async_write(asio::buffer(queue_.front()),
                        [this, self = shared_from_this()](error_code error, std::size_t) {
                          if (error) return fail();
                          queue_.pop_front();
                          if (!queue_.empty()) write_next();
                        });
  }

  void fail() {
    if (ended_) return;
    hang_up();
    owner_.lost();
  }

  using Socket = asio::basic_stream_socket<tcp, asio::io_context::executor_type>;
  boost::beast::websocket::stream<Socket, false> stream_;
  boost::beast::flat_buffer buffer_;
  std::list<std::string> queue_;
  LineOwner owner_;
  bool open_ = false;
  bool ended_ = false;
};

class HeldLine final : public Line {
 public:
  explicit HeldLine(std::shared_ptr<Call> call) : call_(std::move(call)) {}
  ~HeldLine() override { call_->hang_up(); }

  void send(std::string message) override { call_->send(std::move(message)); }

 private:
  std::shared_ptr<Call> call_;
};

}  // namespace

struct Switchboard::Context {
  asio::io_context io{1};
  asio::executor_work_guard<asio::io_context::executor_type> waits{io.get_executor()};
};

Switchboard::Switchboard() : context_(std::make_unique<Context>()) {}
Switchboard::~Switchboard() = default;

std::unique_ptr<Line> Switchboard::dial(int port, std::string target, LineOwner owner) {
  auto call = std::make_shared<Call>(context_->io, std::move(owner));
  call->open(port, std::move(target));
  return std::make_unique<HeldLine>(std::move(call));
}

void Switchboard::at(Clock::time_point moment, std::function<void()> task) {
  const auto timer = std::make_shared<asio::steady_timer>(context_->io, moment);
  timer->async_wait([timer, task = std::move(task)](error_code) { task(); });
}

bool Switchboard::run_until(const std::function<bool()>& done, Clock::time_point deadline) {
  constexpr std::chrono::milliseconds between_looks{20};
  while (!done()) {
    if (Clock::now() >= deadline) return false;
    context_->io.run_until(std::min(deadline, Clock::now() + between_looks));
  }
  return true;
}

}  // namespace parlour::load
