// Two players of peer.mjs, speaking Socket.IO 3 over a WebSocket as boardgame.io's client does.
#pragma once

#include <array>
#include <charconv>

#include "load/talk.hpp"

namespace parlour::load {

class PeerTalk final : public Talk {
 public:
  explicit PeerTalk(int number) : match_("\"match" + std::to_string(number) + '"') {}

  Greeting greet(int player) override {
    versions_[player] = -1;
    return {"/socket.io/?EIO=4&transport=websocket", "40/count,"};
  }

  Heard hear(int player, std::string_view message) override {
    if (message == "2") return {.reply = "3"};  // Ping and pong.
    if (message.starts_with("40/count,")) {
      return {.reply = R"(42/count,["sync",)" + match_ + "," + name_of(player) + ",null,2]"};
    }
    // The state comes first, and nothing more of it is read, to leave the processor to the peer.
    constexpr std::string_view field = R"("_stateID":)";
    const std::size_t at = message.find(field);
    if (at == std::string_view::npos) return {};
    const std::string_view digits = message.substr(at + field.size());
    std::from_chars(digits.begin(), digits.end(), versions_[player]);
    // It has no answers: the mover is sent the new state like anyone else.
    const bool moved = versions_[player] > 0 && (versions_[player] - 1) % 2 == player;
    return {moved ? Heard::Answer::done : Heard::Answer::none};
  }

  [[nodiscard]] bool is_seated(int player) const override { return versions_[player] >= 0; }
  [[nodiscard]] int version_at(int player) const override { return versions_[player]; }

  Action choose() override {
    const int player = versions_[0] % 2;
    return {
        player,
        R"(42/count,["update",{"type":"MAKE_MOVE","payload":{"type":"add","args":[],"playerID":)" +
            name_of(player) + "}}," + std::to_string(versions_[0]) + "," + match_ + "," +
            name_of(player) + "]"};
  }

 private:
  static std::string name_of(int player) { return player == 0 ? R"("0")" : R"("1")"; }

  std::string match_;
  std::array<int, 2> versions_{-1, -1};
};

}  // namespace parlour::load
