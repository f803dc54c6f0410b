// One keyboard's time at a table: lines go in, and frames come out. Nothing here waits.
#pragma once

#include <deque>

#include "fronts/terminal/connection.hpp"
#include "fronts/terminal/screen/console.hpp"
#include "fronts/terminal/screen/frame.hpp"

namespace parlour::terminal {

struct GameSet {
  GameKinds kinds;
  TerminalGames games;
};

struct SessionOptions {
  std::optional<Millis> pace;  ///< For the table, in place of the one that it has.
  bool warnings = false;       ///< From the coach, before a blunder.
};

class Session {
 public:
  Session(GameSet game_set, TableAccess& access, Console console, SessionOptions options);

  /// Says whether anything changed. A refusal is the end of the session.
  [[nodiscard]] Checked<bool> catch_up();
  [[nodiscard]] const Connection& connection() const { return connection_; }
  /// Whether the table has been heard from. Until then there is no frame, and no line is taken.
  [[nodiscard]] bool has_begun() const { return has_begun_; }

  /// Lines wait their turn, so that a move can be typed while the computer thinks.
  void type(std::string line);
  void end_input() { input_has_ended_ = true; }
  /// Takes the next line, if its time has come.
  bool take_line();
  [[nodiscard]] bool wants_input() const;
  /// Lists them too, if there are several.
  [[nodiscard]] std::vector<std::string> complete(const std::string& start);

  void leave();
  [[nodiscard]] bool is_over() const;
  [[nodiscard]] Frame frame() const;
  [[nodiscard]] std::vector<std::string> farewell() const;

 private:
  /// A word that is not a move.
  struct Verb {
    std::string_view name;
    void (Session::*run)(const std::string& rest);
    bool (*applies)(const TableState&) = nullptr;  ///< Whether `help` lists it; always, if null.
    bool needs_turn = false;
  };
  using Then = std::function<void()>;

  // session.cpp
  void hear(const Json& news, bool is_old);
  void begin();
  [[nodiscard]] bool must_wait(const Verb* verb) const;
  void obey(const std::string& line);
  bool answer_question(const std::string& line);
  void play(const std::string& line);
  void make_move(const std::string& action);
  void act(Json action, Then then = {});
  void add(Entry::Kind kind, const std::vector<std::string>& sentences);
  void reply(const Words& words) { add(Entry::Kind::reply, {say(words)}); }
  void object(const Words& words) { add(Entry::Kind::problem, {say(words)}); }

  [[nodiscard]] const TableState& state() const { return connection_.state(); }
  [[nodiscard]] bool is_mine(int seat) const { return connection_.seats().contains(seat); }
  [[nodiscard]] bool is_my_turn() const;
  [[nodiscard]] bool is_computers_turn() const;
  [[nodiscard]] bool has_every_person() const;

  // verbs.cpp
  [[nodiscard]] static std::span<const Verb> verbs();
  [[nodiscard]] static const Verb* verb_in(std::string_view line);
  /// The seat that speaks for this keyboard: the awaited one if it can. A watcher is told why not.
  std::optional<int> speaker();
  void act_as_speaker(Json action, Then then = {});
  void offer(const std::string& what, int seat, Then then = {});
  void agree_here(Then then);
  void answer_offer(bool accepts);
  void give_hint();
  void help(const std::string& rest);
  void quit(const std::string& rest);
  void board(const std::string& rest);
  void where(const std::string& rest);
  void moves(const std::string& rest);
  void story(const std::string& rest);
  void rules(const std::string& rest);
  void flip(const std::string& rest);
  void hint(const std::string& rest);
  void coach(const std::string& rest);
  void undo(const std::string& rest);
  void correct(const std::string& rest);
  void draw(const std::string& rest);
  void yes(const std::string& rest);
  void no(const std::string& rest);
  void pause(const std::string& rest);
  void resume(const std::string& rest);
  void computer(const std::string& rest);
  void resign(const std::string& rest);
  void rematch(const std::string& rest);
  void shake(const std::string& rest);
  void link(const std::string& rest);

  // looking_back.cpp
  void review(const std::string& rest);
  void pgn(const std::string& rest);

  // showing.cpp
  [[nodiscard]] Scene scene() const;
  [[nodiscard]] std::vector<PlayerLine> player_lines(const Scene& scene) const;
  [[nodiscard]] std::vector<std::string> prompt(const Scene& scene) const;
  [[nodiscard]] std::vector<std::string> turn_prompt(const Scene& scene) const;

  GameSet game_set_;
  TableAccess& access_;
  Console console_;
  SessionOptions options_;
  Connection connection_;
  const TerminalGame* game_ = nullptr;
  bool has_begun_ = false;
  bool follows_rematch_ = false;
  std::optional<Instant> leaving_since_;
  std::string invitation_;

  std::deque<std::string> lines_;
  bool input_has_ended_ = false;
  std::vector<Entry> transcript_;
  std::size_t game_from_ = 0;
  std::size_t fresh_from_ = 0;
  int board_number_ = 0;
  int turns_of_board_ = 0;

  // These last until play moves on.
  std::optional<MoveQuestion> question_;
  Json marks_;
  int hints_given_ = 0;
  bool has_warned_ = false;
};

}  // namespace parlour::terminal
