#include "fronts/terminal/session.hpp"

#include "base/strings.hpp"
#include "fronts/terminal/screen/keyboard.hpp"
#include "fronts/terminal/telling.hpp"

namespace parlour::terminal {
namespace {

/// For the table to answer at all; and, where no person is there to give up, to answer again.
constexpr Millis time_to_answer = std::chrono::seconds(15);
/// For a last move or a pause to be stored.
constexpr Millis time_to_leave = std::chrono::seconds(3);

/// `roll`, `r` or nothing; with real dice the faces too, as in `roll 2 5` or `25`.
std::optional<std::string> roll_typed(const std::string& line) {
  std::string faces = lower_case(line);
  if (faces.starts_with("roll") || faces == "r") faces.erase(0, std::string_view("roll").size());
  if (faces.find_first_not_of("0123456789 ,") != std::string::npos) return std::nullopt;
  std::string action = "roll";
  for (const char face : faces) {
    if (face != ' ' && face != ',') action += {' ', face};
  }
  return action;
}

}  // namespace

Session::Session(GameSet game_set, TableAccess& access, Console console, SessionOptions options)
    : game_set_(game_set),
      access_(access),
      console_(console),
      options_(options),
      connection_(game_set.kinds, access, std::bind_front(&Session::hear, this)) {}

Checked<bool> Session::catch_up() {
  const bool had_seats = !connection_.seats().empty();
  auto changed = connection_.catch_up();
  if (!changed) return changed;
  if (connection_.down_for() > time_to_answer && (!has_begun_ || !console_.is_typed)) {
    return refuse(Fault::unavailable, "terminal.no_answer");
  }
  if (!connection_.is_up()) return changed;
  if (had_seats && connection_.seats().empty()) object({"app.seat.displaced"});
  if (!std::exchange(has_begun_, true)) begin();
  if (follows_rematch_ && !connection_.is_asking() && !leaving_since_) {
    follows_rematch_ = false;
    connection_.follow_rematch();
  }
  return changed;
}

void Session::hear(const Json& news, bool is_old) {
  const std::string type = news.at("type");
  if (type == "opened") {
    game_ = &game_named(game_set_.games, state().terms.kind->name);
    game_from_ = fresh_from_ = transcript_.size();
  }
  if (type == "rematched" && has_begun_) follows_rematch_ = true;
  if (type != "reaction" && state().play_version == state().version()) {
    ++board_number_;
    question_.reset();
    marks_ = nullptr;
    hints_given_ = 0;
    has_warned_ = false;
  }
  if (!is_old) add(Entry::Kind::told, tell_news(news, state(), *game_, scene()));
}

void Session::begin() {
  if (state().phase == Phase::seating) invitation_ = say(access_.invitation());
  if (connection_.seats().empty()) reply({"terminal.watching"});
  if (console_.words_only || !console_.can_edit) {
    reply({"terminal.welcome", {{"game", say(game_->introduction().title)}}});
  }
  if (state().phase == Phase::over) return;
  if (options_.pace) act({{"action", "set_pace"}, {"pace_ms", options_.pace->count()}});
  if (state().paused && has_every_person()) resume("");
}

bool Session::is_my_turn() const {
  const Turn turn = state().turn();
  return turn.awaiting != Awaiting::nothing && is_mine(turn.seat) &&
         !state().terms.seats[turn.seat].level;
}

bool Session::is_computers_turn() const {
  const Turn turn = state().turn();
  return turn.awaiting != Awaiting::nothing && state().terms.seats[turn.seat].level &&
         !state().paused && !state().imported;
}

bool Session::has_every_person() const {
  for (int seat = 0; seat < state().seat_count(); ++seat) {
    if (state().terms.seats[seat].kind != SeatKind::computer && !is_mine(seat)) return false;
  }
  return !connection_.seats().empty();
}

bool Session::wants_input() const {
  return has_begun_ && !input_has_ended_ && !leaving_since_ &&
         (console_.is_typed || lines_.empty());
}

/// Someone who taps Enter to hurry the computer means one roll, not ten; and none if they go on to
/// ask for something else.
void Session::type(std::string line) {
  if (console_.is_typed && is_computers_turn()) {
    const Verb* const verb = verb_in(line);
    if (verb != nullptr && verb->run == &Session::help) return lines_.push_front(std::move(line));
    if (line.empty() || (verb != nullptr && !verb->needs_turn)) std::erase(lines_, "");
  }
  lines_.push_back(std::move(line));
}

/// A script's lines keep step with the game. A person's wait only if they are for the next turn.
bool Session::must_wait(const Verb* verb) const {
  const bool is_typed = console_.is_typed;
  const bool quits = verb != nullptr && verb->run == &Session::quit;
  if (!connection_.is_up()) return !quits && (!is_typed || connection_.down_for() < time_to_leave);
  if (connection_.is_asking() || follows_rematch_) return true;
  const bool plays_here = std::ranges::any_of(connection_.seats(), [&](int seat) {
    return !state().terms.seats[seat].level && !state().has_retired(seat) &&
           !state().game->is_done(seat);
  });
  const bool needs_turn = plays_here && (verb == nullptr || verb->needs_turn);
  if (is_computers_turn()) return is_typed ? needs_turn : plays_here || !quits;
  return !is_typed && needs_turn && !is_my_turn() && state().phase != Phase::over &&
         !state().imported;
}

bool Session::take_line() {
  if (!has_begun_ || leaving_since_) return false;
  if (lines_.empty()) {
    // A script that ends is owed the computer's replies.
    const bool is_owed = !console_.is_typed && is_computers_turn();
    if (!input_has_ended_ || is_owed || connection_.is_asking() || follows_rematch_) return false;
    leave();
    return true;
  }
  const std::string line(trimmed(lines_.front()));
  if (must_wait(verb_in(line))) return false;
  lines_.pop_front();
  fresh_from_ = transcript_.size();
  obey(line);
  return true;
}

void Session::obey(const std::string& line) {
  if (line.size() > longest_line) return object({"input.too_long", {{"limit", longest_line}}});
  if (question_ && answer_question(line)) return;
  const Verb* const verb = verb_in(line);
  if (verb == nullptr) return play(line);
  const std::size_t word = split_on_spaces(line).front().size();
  (this->*verb->run)(std::string(trimmed(line.substr(word))));
}

bool Session::answer_question(const std::string& line) {
  const std::string answer = lower_case(line);
  std::vector<std::string> meant;
  int number = 0;
  for (const Choice& choice : question_->choices) {
    if (parse_int(answer) == ++number || std::ranges::count(choice.answers, answer) > 0) {
      meant.push_back(choice.action);
    }
  }
  if (meant.size() > 1 || (line.empty() && meant.empty())) {
    object({"terminal.answer_by_number", {{"count", number}}});
    return true;
  }
  if (meant.empty()) return false;
  question_.reset();
  if (meant.front().empty()) {
    has_warned_ = false;
  } else {
    make_move(meant.front());
  }
  return true;
}

void Session::play(const std::string& line) {
  if (question_) has_warned_ = false;
  question_.reset();
  if (state().phase == Phase::over) {
    // Else an endless script, such as that of `yes`, would never end.
    if (!console_.is_typed) return leave();
    return line.empty() ? void() : object({"action.game_over"});
  }
  if (!is_my_turn()) {
    if (line.empty() || !speaker()) return;
    return object({state().phase == Phase::seating ? "table.seats_open" : "table.not_your_turn"});
  }
  if (state().turn().awaiting == Awaiting::roll) {
    const auto roll = roll_typed(line);
    if (!roll) return object({"terminal.roll_first"});
    return act({{"action", *roll}, {"seat", state().turn().seat}, {"version", state().version()}});
  }
  if (state().turn().dice > 0 && lower_case(line) == "roll") return object({"action.move_first"});
  const auto reading = game_->read(scene(), line);
  if (!reading) return object(reading.error().reason);
  if (const auto* action = std::get_if<std::string>(&*reading)) return make_move(*action);
  question_ = std::get<MoveQuestion>(*reading);
}

void Session::make_move(const std::string& action) {
  const bool may_warn = options_.warnings && state().coached && !std::exchange(has_warned_, true);
  if (const auto warning = may_warn ? game_->warning(scene(), action) : std::nullopt) {
    marks_ = warning->marks;
    add(Entry::Kind::reply, {warning->text});
    question_ = MoveQuestion{say({"terminal.play_anyway"})};
    question_->choices.push_back({action, say({"terminal.play_it"}), {"yes", "y"}});
    question_->choices.push_back({"", say({"terminal.think_again"}), {"no", "n"}});
    return;
  }
  act({{"action", action}, {"seat", state().turn().seat}, {"version", state().version()}});
}

void Session::act(Json action, Then then) {
  if (!connection_.is_up()) return object({"terminal.not_connected"});
  connection_.ask(std::move(action), [this, then = std::move(then)](const Checked<void>& done) {
    if (!done) return object(done.error().reason);
    if (then) then();
  });
}

void Session::add(Entry::Kind kind, const std::vector<std::string>& sentences) {
  if (kind != Entry::Kind::told) {
    for (const std::string& sentence : sentences) transcript_.push_back({kind, sentence});
  } else if (!sentences.empty()) {
    std::string text;
    for (const std::string& sentence : sentences) text += (text.empty() ? "" : " ") + sentence;
    transcript_.push_back({kind, std::move(text)});
  }
}

void Session::leave() {
  if (leaving_since_) return;
  leaving_since_ = std::chrono::steady_clock::now();
  if (!has_begun_ || !connection_.is_up() || !has_every_person()) return;
  // A move that is on its way may be the one that starts the clocks.
  const bool may_start = state().clocks && connection_.is_asking();
  if (state().is_timing() || may_start) offer("pause", *connection_.seats().begin());
}

bool Session::is_over() const {
  return leaving_since_ && (!connection_.is_asking() || !connection_.is_up() ||
                            std::chrono::steady_clock::now() - *leaving_since_ > time_to_leave);
}

}  // namespace parlour::terminal
