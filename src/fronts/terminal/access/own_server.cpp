#include "fronts/terminal/access/own_server.hpp"

#include <thread>

#include "base/platform_hashes.hpp"
#include "fronts/server/server.hpp"
#include "store/forwarding_store.hpp"

namespace parlour::terminal {
namespace {

/// The folder's other games have no way to reach their players, so they must stay asleep. Nothing
/// is woken at the start, and the heartbeat is kept off the disk: to them this is still an outage.
class SleepingStore final : public ForwardingStore {
 public:
  using ForwardingStore::ForwardingStore;

  std::vector<std::string> tables_due(Moment /*by*/) override { return {}; }

  std::vector<Outage> beat(Moment now, Millis tolerance) override {
    if (now - last_beat_ > tolerance) outages_.push_back({last_beat_, now});
    last_beat_ = now;
    return outages_;
  }

 private:
  Moment last_beat_;
  std::vector<Outage> outages_;
};

std::unique_ptr<Network> listen_on_loopback() {
  const Limits limits;
  auto network = listen({.body_bytes = limits.body_bytes,
                         .file_bytes = limits.import_bytes,
                         .takes_file = takes_long_body,
                         .connections = limits.connections,
                         .connections_per_address = limits.connections_per_address});
  if (network) return std::move(*network);
  throw std::runtime_error(say({"terminal.no_loopback", {{"cause", network.error().message()}}}));
}

}  // namespace

struct OwnServer::Parts {
  Parts(GameKinds kinds, const Place& place)
      : store(std::make_unique<SleepingStore>(place.open(kinds))),
        server(kinds, {.host = {.key = key}}, *network, *store, log),
        server_file(place.is_folder() ? std::make_unique<ServerFile>(
                                            place.folder(), RunningServer{network->port(), key})
                                      : nullptr),
        thread([this] {
          HttpHandler handler = server.site.handler();
          handler.wind_down = nullptr;  // The terminal sees to signals.
          network->run(handler);
        }) {}

  std::string key = new_secret();
  std::unique_ptr<Network> network = listen_on_loopback();
  std::unique_ptr<Store> store;
  ErrorStreamLog log;
  Server server;
  std::unique_ptr<ServerFile> server_file;
  std::jthread thread;
};

OwnServer::OwnServer(GameKinds kinds, const Place& place)
    : parts_(std::make_unique<Parts>(kinds, place)) {}

RunningServer OwnServer::address() const {
  return {parts_->network->port(), parts_->key};
}

OwnServer::~OwnServer() {
  parts_->network->stop();
}

}  // namespace parlour::terminal
