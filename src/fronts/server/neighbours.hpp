// The other servers that share the store: what this one hears from them, and tells them.
#pragma once

#include "fronts/server/room.hpp"

namespace parlour {

/// In order, so that a room can be found by how its id begins.
using Rooms = std::map<std::string, std::shared_ptr<Room>>;

class Neighbours {
 public:
  Neighbours(const House& house, Rooms& rooms, Store& store);

  void spread(const std::string& table, const Rumour& rumour);
  /// Called each second. A notice can be lost, so every few the log is asked, and the roll called.
  void look_around();

 private:
  void hear(const News& news);
  void hear_gossip(const std::string& line);
  void check_the_log();

  const House& house_;
  Rooms& rooms_;
  std::string name_;
  std::vector<std::string> unsent_;
  bool sending_ = false;
  bool checking_ = false;
  bool check_again_ = false;
  int looks_ = 0;
  std::shared_ptr<void> listening_;
};

}  // namespace parlour
