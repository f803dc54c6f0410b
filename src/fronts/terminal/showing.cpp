// What a session has to show.
#include "fronts/terminal/session.hpp"
#include "fronts/terminal/telling.hpp"

namespace parlour::terminal {

Scene Session::scene() const {
  const int nearest = connection_.seats().empty() ? 0 : *connection_.seats().begin();
  return {.game = *state().game,
          .steps = connection_.steps(),
          .names = names_at(state(), *game_),
          .viewer = (nearest + turns_of_board_) % state().seat_count(),
          .choosing = is_my_turn() && state().turn().awaiting == Awaiting::move,
          .marks = marks_};
}

std::vector<PlayerLine> Session::player_lines(const Scene& scene) const {
  std::vector<PlayerLine> lines;
  const Turn turn = state().turn();
  for (int seat = 0; seat < state().seat_count(); ++seat) {
    const Seat& sitter = state().terms.seats[seat];
    PlayerLine& line = lines.emplace_back();
    line.badge = game_->badge(scene, console_.look, seat);
    line.name = scene.names[seat];
    line.is_awaited = turn.awaiting != Awaiting::nothing && turn.seat == seat;
    if (sitter.level) line.note = say({"app.seat.stand_in"});
    if (sitter.kind == SeatKind::computer) line.note = game_->level_name(sitter.level.value_or(1));
    if (line.note == line.name) line.note.clear();
    if (sitter.kind == SeatKind::open) line.note = say({"app.lobby.open"});
    if (connection_.is_away(seat)) line.note = say({"app.seat.away"});
    if (const auto left = time_left(state(), seat, connection_.now()))
      line.clock = clock_text(*left);
  }
  return lines;
}

std::vector<std::string> Session::turn_prompt(const Scene& scene) const {
  const Turn turn = state().turn();
  const Json params = {{"name", scene.names.at(turn.seat)},
                       {"count", turn.dice},
                       {"starter", state().phase == Phase::starter}};
  if (state().paused) return {say({"terminal.paused"})};
  if (!is_my_turn()) {
    if (is_mine(turn.seat)) return {say({"terminal.stood_in", params})};
    return {say({connection_.is_away(turn.seat) ? "terminal.away" : "terminal.theirs", params})};
  }
  if (turn.awaiting == Awaiting::roll) {
    return {say({state().terms.real_dice ? "terminal.enter_roll" : "terminal.roll", params})};
  }
  if (!question_) return game_->ask_for_move(scene);
  std::vector<std::string> lines{question_->text};
  for (const Choice& choice : question_->choices) {
    lines.push_back(std::to_string(lines.size()) + ") " + choice.label);
  }
  return lines;
}

std::vector<std::string> Session::prompt(const Scene& scene) const {
  if (!connection_.is_up() && state().id == access_.table) return {say({"app.reconnecting"})};
  std::vector<std::string> lines;
  if (state().phase == Phase::seating) {
    const auto count = std::ranges::count(state().terms.seats, SeatKind::open, &Seat::kind);
    return {say({"terminal.seating", {{"count", count}}}), invitation_};
  }
  lines = state().phase == Phase::over ? tell_result(state(), scene.names) : turn_prompt(scene);
  if (const auto& offer = state().offer) {
    Json waiting = Json::array();
    for (const int seat : offer->waiting) waiting.push_back(scene.names.at(seat));
    const Json params = {
        {"name", scene.names.at(offer->seat)}, {"names", waiting}, {"what", name_of(offer->what)}};
    const bool asks_me =
        std::ranges::any_of(offer->waiting, [&](int seat) { return is_mine(seat); });
    lines.push_back(asks_me ? say({"app.told.offered", params}) + " " + say({"terminal.yes_or_no"})
                            : say({"app.offer.waiting", params}));
  } else if (state().phase == Phase::over && console_.is_typed) {
    lines.push_back(say({connection_.seats().empty() ? "terminal.quit_now" : "terminal.again"}));
  }
  return lines;
}

Frame Session::frame() const {
  const Scene seen = scene();
  Frame frame;
  frame.title = say(game_->introduction().title);
  frame.board = [this, seen](int rows) { return game_->draw(seen, console_.look, rows); };
  frame.board_number = board_number_;
  frame.players = player_lines(seen);
  frame.score_sheet = game_->score_sheet(seen);
  frame.transcript = transcript_;
  frame.game_from = game_from_;
  frame.fresh_from = fresh_from_;
  frame.prompt = prompt(seen);
  if (const std::string& clock = frame.players.at(state().turn().seat).clock;
      is_my_turn() && !clock.empty()) {
    frame.time_left = say({"terminal.time_left", {{"time", clock}}});
  }
  frame.is_passing = leaving_since_ || state().id != access_.table ||
                     (connection_.is_up() && (connection_.is_asking() || is_computers_turn()));
  return frame;
}

std::vector<std::string> Session::farewell() const {
  if (state().phase == Phase::over) return {};
  std::vector<std::string> lines;
  if (connection_.is_asking()) lines.push_back(say({"terminal.unconfirmed"}));
  if (state().is_timing() && !connection_.seats().empty()) {
    lines.push_back(say({"terminal.still_timed"}));
  }
  lines.push_back(say({"terminal.saved"}));
  lines.push_back("  " + access_.resume_command(state()));
  return lines;
}

}  // namespace parlour::terminal
