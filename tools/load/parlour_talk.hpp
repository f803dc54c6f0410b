// Two people who play legal moves at random over Parlour's API, one game after another.
#pragma once

#include <array>
#include <random>

#include "games/common/json.hpp"
#include "load/talk.hpp"

namespace parlour::load {

/// What the players were told of one game, to be held against its record.
struct Testimony {
  struct Answered {
    std::string action;
    int seat = 0;
    int after = 0;  ///< The version at which it was sent.
  };

  std::string table;
  std::vector<std::size_t> events;  ///< A short form of each one's hash.
  std::vector<Answered> answered;   ///< Its rolls and moves.
  int contradictions = 0;           ///< Events that were told in two ways, or out of turn.
};

[[nodiscard]] std::size_t short_hash(const Json& event);

class ParlourTalk final : public Talk {
 public:
  /// `opened` is the answer that opened the table.
  ParlourTalk(const Json& opened, std::uint64_t seed);

  Greeting greet(int player) override;
  Heard hear(int player, std::string_view message) override;
  [[nodiscard]] bool is_seated(int player) const override { return players_[player].seat >= 0; }
  [[nodiscard]] int version_at(int player) const override { return players_[player].heard; }
  [[nodiscard]] bool is_over() const override { return state_.at("phase") == "over"; }
  Action choose() override;
  bool move_on() override;

  [[nodiscard]] const std::vector<Testimony>& games() const { return games_; }

 private:
  struct Player {
    std::string token;
    int seat = -1;
    int heard = 0;
  };

  void take_events(Player& player, Json message);
  Heard take_answer(const Json& answer);

  std::array<Player, 2> players_;
  std::vector<Testimony> games_;
  Json state_ = Json::object();
  /// Both players are sent the same text, which need be parsed only once.
  std::string latest_events_;
  int latest_after_ = 0;
  std::optional<Testimony::Answered> asked_;
  int requests_ = 0;
  std::minstd_rand random_;
};

/// Opens a table of two people. Throws if the server will not.
[[nodiscard]] Json open_table(int port, const std::string& game);

}  // namespace parlour::load
