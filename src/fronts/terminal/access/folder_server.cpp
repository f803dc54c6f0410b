#include "fronts/terminal/access/folder_server.hpp"

#include <thread>

#include "fronts/terminal/access/table_access.hpp"

namespace parlour::terminal {

// Whoever holds the folder without a `server.json` is starting, stopping or about to finish.
Checked<RunningServer> FolderServer::find() {
  constexpr int tries = 40;
  for (int tried = 0; tried < tries; ++tried) {
    if (own_) return own_->address();
    const auto running = place_.is_folder() ? running_server(place_.folder()) : std::nullopt;
    if (running) return *running;
    try {
      own_ = std::make_unique<OwnServer>(kinds_, place_);
    } catch (const StoreError& error) {
      if (error.cause != StoreError::Cause::in_use) return tl::unexpected(place_.advice(error));
      std::this_thread::sleep_for(Millis(50));
    }
  }
  return refuse(Fault::unavailable, "serve.store_in_use", {{"folder", place_.name()}});
}

Checked<Json> FolderServer::ask(std::string method, std::string target, const Json& body) {
  return find().and_then([&](const RunningServer& server) {
    const std::string text = body.is_null() ? "" : json_text(body);
    return call({"127.0.0.1", server.port},
                {std::move(method), std::move(target), text, server.key});
  });
}

}  // namespace parlour::terminal
