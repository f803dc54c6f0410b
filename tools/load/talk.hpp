// What the two players of one table say to a server, and make of what it says.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace parlour::load {

struct Action {
  int player = 0;
  std::string message;  ///< It may be sent again, and must then count once.
  bool is_move = true;  ///< A roll or a move, as opposed to agreeing on a rematch.
};

struct Heard {
  enum class Answer { none, done, try_again, refused };

  Answer answer = Answer::none;
  std::string reply;  ///< To be sent back at once, if there is one.
  std::string cause;  ///< Of an answer other than `done`.
};

class Talk {
 public:
  Talk() = default;
  Talk(const Talk&) = delete;
  Talk& operator=(const Talk&) = delete;
  virtual ~Talk() = default;

  struct Greeting {
    std::string target;
    std::string message;
  };
  /// For a new socket of this player's.
  virtual Greeting greet(int player) = 0;
  virtual Heard hear(int player, std::string_view message) = 0;

  /// Whether the server has taken this player in, on the present socket.
  [[nodiscard]] virtual bool is_seated(int player) const = 0;
  /// How far the table has come, as this player has been told.
  [[nodiscard]] virtual int version_at(int player) const = 0;

  /// Asked only while both are seated and up to date.
  [[nodiscard]] virtual bool is_over() const { return false; }
  virtual Action choose() = 0;
  /// Goes on to the next game if one has been agreed. Both players then need new sockets.
  virtual bool move_on() { return false; }
};

}  // namespace parlour::load
