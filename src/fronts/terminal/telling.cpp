#include "fronts/terminal/telling.hpp"

#include "table/view.hpp"

namespace parlour::terminal {
namespace {

bool is_told_by_its_name(const std::string& type) {
  static const std::set<std::string> types{"accepted",   "coach_set",
                                           "declined",   "handed_over",
                                           "hinted",     "offered",
                                           "paused",     "reclaimed",
                                           "resumed",    "seat_freed",
                                           "seat_taken", "starter_rolled",
                                           "taken_back", "starter_roll_withdrawn"};
  return types.contains(type);
}

/// A computer agrees to all but a draw, so neither that nor the asking is news.
bool goes_without_saying(const Json& event, const TableState& state) {
  const Json& type = event.at("type");
  if ((type != "offered" && type != "accepted") || event.at("what") == "draw") return false;
  return std::ranges::count_if(state.terms.seats, [](const Seat& seat) { return !seat.level; }) <
             2 ||
         state.terms.seats.at(event.at("seat")).level;
}

}  // namespace

std::vector<std::string> names_at(const TableState& state, const TerminalGame& game) {
  const auto computers = std::ranges::count(state.terms.seats, SeatKind::computer, &Seat::kind);
  std::vector<std::string> names;
  for (const Seat& seat : state.terms.seats) {
    const Json& side = state.terms.setup.sides.at(names.size());
    const bool is_the_computer = seat.kind == SeatKind::computer && computers == 1;
    const std::string usual = is_the_computer ? say({"app.computer"}) : game.side_name(side);
    names.push_back(seat.name.empty() ? usual : seat.name);
  }
  return names;
}

std::vector<std::string> tell_news(const Json& news, const TableState& state,
                                   const TerminalGame& game, const Scene& scene) {
  if (news.at("type") == "restored") return {say({"app.told.restored"})};
  if (!news.contains("seat") || goes_without_saying(news, state)) return {};
  const std::string type = news.at("type");
  Json params = news;
  params["name"] = scene.names.at(news.at("seat"));
  if (type == "played") {
    std::vector<std::string> sentences = game.narrate(scene, news.at("seat"));
    if (news.at("by") == "timer")
      sentences.insert(sentences.begin(), say({"app.told.timer", params}));
    return sentences;
  }
  if (type == "greeted" || type == "reaction") {
    params["said"] = news.at(type == "greeted" ? "greeting" : "reaction");
    return {say({"app.told.said", params})};
  }
  const bool was_rolled_for = type == "began" && !state.starter_rolls.empty();
  if (was_rolled_for || is_told_by_its_name(type)) return {say({"app.told." + type, params})};
  return {};
}

std::vector<std::string> tell_result(const TableState& state,
                                     const std::vector<std::string>& names) {
  Json winners = Json::array();
  for (const int seat : state.result->seats) winners.push_back(names.at(seat));
  const std::string why = say(state.result->why);
  std::vector<std::string> lines{
      winners.empty()
          ? why
          : say({"app.end.winners", {{"names", winners}, {"count", winners.size()}}}) + " " + why};
  if (!state.terms.previous) return lines;
  const Score score = series_score(state);
  Json wins = Json::array();
  for (std::size_t seat = 0; seat < names.size(); ++seat) {
    wins.push_back(say({"terminal.wins", {{"name", names[seat]}, {"count", score.wins[seat]}}}));
  }
  lines.push_back(say({"terminal.score", {{"wins", wins}, {"draws", score.draws}}}));
  return lines;
}

std::string clock_text(Millis left) {
  const auto seconds = std::chrono::ceil<std::chrono::seconds>(left).count();
  const auto padded = [](auto count) { return (count < 10 ? ":0" : ":") + std::to_string(count); };
  if (seconds < 3600) return std::to_string(seconds / 60) + padded(seconds % 60);
  return std::to_string(seconds / 3600) + padded(seconds / 60 % 60) + padded(seconds % 60);
}

std::optional<Millis> time_left(const TableState& state, int seat, Moment now) {
  if (state.clocks) return state.clocks->left_at(now).at(seat);
  if (!state.is_timing() || state.turn().seat != seat || state.terms.seats[seat].level) {
    return std::nullopt;
  }
  return std::clamp(state.turn_since + *state.terms.turn_limit - now, Millis(0),
                    *state.terms.turn_limit);
}

}  // namespace parlour::terminal
