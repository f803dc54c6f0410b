// The routes and the socket of one table. docs/api.md is their reference.
#pragma once

#include "fronts/server/hub.hpp"
#include "fronts/server/rate_limit.hpp"

namespace parlour {

/// A request that has passed the guards and found its route.
struct Call {
  const Request& request;
  std::string visitor;
  std::vector<std::string> slots;  ///< The parts of the path that its route leaves open.
  Json body;
  Respond respond;
};

constexpr std::size_t shortest_secret_id = 22;  // 128 bits, in base 64.
constexpr std::size_t most_tokens = 16;         ///< Of one device at one table.

/// None or one.
[[nodiscard]] std::vector<std::string> bearer_tokens(const Request& request);
[[nodiscard]] bool is_token_list(const Json& tokens);

class TablesApi {
 public:
  TablesApi(Hub& hub, RateLimit& requests);

  void show(const Call& call);
  void record(const Call& call);
  void events(const Call& call);
  void act(const Call& call);
  void take_seat(const Call& call);
  void replace_token(const Call& call);

 private:
  [[nodiscard]] SocketHandler open_socket(const std::shared_ptr<Room>& room, std::string visitor,
                                          Listener newcomer, Send send);
  Checked<void> hear(const std::shared_ptr<Room>& room, const std::shared_ptr<Listener>& listener,
                     const Json& message);
  Checked<void> submit(Room& room, const std::vector<std::string>& tokens, const Json& request,
                       std::function<void(Checked<Room::Acted>)> done);

  Hub& hub_;
  const House& house_;
  RateLimit& requests_;
  RateLimit actions_;
  RateLimit reactions_;
};

}  // namespace parlour
