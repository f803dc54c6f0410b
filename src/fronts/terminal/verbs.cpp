// The words that can be typed in place of a move.
#include "base/strings.hpp"
#include "fronts/terminal/session.hpp"
#include "fronts/terminal/telling.hpp"

namespace parlour::terminal {

std::span<const Session::Verb> Session::verbs() {
  using State = const TableState&;
  constexpr auto never = [](State) { return false; };
  constexpr auto has_moves = [](State state) { return state.terms.kind->levels > 1; };
  static const std::vector<Verb> all{
      {"moves", &Session::moves, has_moves, true},
      {"hint", &Session::hint,
       [](State state) { return state.terms.kind->services.contains("hint"); }, true},
      {"coach", &Session::coach, [](State state) { return state.terms.has_coach(); }},
      {"undo", &Session::undo, has_moves},
      {"correct", &Session::correct, [](State state) { return state.terms.real_dice; }},
      {"board", &Session::board},
      {"where", &Session::where},
      {"story", &Session::story},
      {"review", &Session::review},
      {"pgn", &Session::pgn, [](State state) { return state.terms.kind->notation != nullptr; }},
      {"rules", &Session::rules},
      {"flip", &Session::flip, has_moves},
      {"draw", &Session::draw, [](State state) { return state.terms.kind->has_draws; }},
      {"pause", &Session::pause,
       [](State state) { return state.clocks.has_value() || state.terms.turn_limit.has_value(); }},
      {"computer", &Session::computer},
      {"resign", &Session::resign},
      {"rematch", &Session::rematch},
      {"shake", &Session::shake},
      {"link", &Session::link},
      {"quit", &Session::quit},
      // The prompt names these when they are wanted.
      {"help", &Session::help, never},
      {"yes", &Session::yes, never},
      {"no", &Session::no, never},
      {"resume", &Session::resume, never}};
  return all;
}

const Session::Verb* Session::verb_in(std::string_view line) {
  static const std::map<std::string, std::string_view> other_names{
      {"?", "help"},     {"h", "help"},        {"q", "quit"},     {"exit", "quit"},
      {"y", "yes"},      {"n", "no"},          {"accept", "yes"}, {"takeback", "undo"},
      {"decline", "no"}, {"retire", "resign"}, {"u", "undo"}};
  const auto words = split_on_spaces(line);
  if (words.empty()) return nullptr;
  const std::string word = lower_case(words.front());
  // A lone letter may also begin a move, as in `Q h5`.
  const auto other =
      word.size() > 1 || words.size() == 1 ? other_names.find(word) : other_names.end();
  const auto found =
      std::ranges::find(verbs(), other == other_names.end() ? word : other->second, &Verb::name);
  return found == verbs().end() ? nullptr : &*found;
}

std::vector<std::string> Session::complete(const std::string& start) {
  const std::string lower = lower_case(trimmed(start));
  std::vector<std::string> all;
  if (scene().choosing) all = game_->moves(scene());
  if (!lower.empty() || all.empty()) {
    for (const Verb& verb : verbs()) all.emplace_back(verb.name);
  }
  std::vector<std::string> lines;
  std::string list;
  for (const std::string& line : all) {
    if (!lower_case(line).starts_with(lower)) continue;
    lines.push_back(line);
    list += (list.empty() ? "" : "  ") + line;
  }
  fresh_from_ = transcript_.size();
  if (lines.size() > 1) add(Entry::Kind::reply, {list});
  return lines;
}

std::optional<int> Session::speaker() {
  if (connection_.seats().empty()) {
    object({"terminal.watching"});
    return std::nullopt;
  }
  const int awaited = state().turn().seat;
  if (is_mine(awaited)) return awaited;
  for (const int seat : connection_.seats()) {
    if (!state().has_retired(seat)) return seat;
  }
  return *connection_.seats().begin();
}

void Session::act_as_speaker(Json action, Then then) {
  const auto seat = speaker();
  if (!seat) return;
  action["seat"] = *seat;
  act(std::move(action), std::move(then));
}

/// People who share a keyboard have settled it between them.
void Session::offer(const std::string& what, int seat, Then then) {
  act({{"action", "offer_" + what}, {"seat", seat}},
      [this, then = std::move(then)] { agree_here(then); });
}

void Session::agree_here(Then then) {
  for (const int seat : state().offer ? state().offer->waiting : std::set<int>()) {
    if (!is_mine(seat)) continue;
    return act({{"action", "accept"}, {"seat", seat}, {"version", state().version()}},
               [this, then = std::move(then)] { agree_here(then); });
  }
  if (then) then();
}

void Session::answer_offer(bool accepts) {
  const auto& offer = state().offer;
  if (!offer) return object({"table.no_offer"});
  const auto asked = std::ranges::find_if(offer->waiting, [&](int seat) { return is_mine(seat); });
  const bool is_asked = asked != offer->waiting.end();
  if (!is_asked && (accepts || !is_mine(offer->seat))) return object({"table.no_offer"});
  if (accepts) return agree_here({});
  act({{"action", "decline"},
       {"seat", is_asked ? *asked : offer->seat},
       {"version", state().version()}});
}

void Session::help(const std::string& /*rest*/) {
  constexpr std::size_t name_column = 10;
  for (const Words& words : game_->introduction().help) reply(words);
  for (const Verb& verb : verbs()) {
    if (verb.applies != nullptr && !verb.applies(state())) continue;
    std::string name(verb.name);
    name.resize(name_column, ' ');
    add(Entry::Kind::reply, {"  " + name + say({"terminal.verb", {{"value", verb.name}}})});
  }
}

void Session::quit(const std::string& /*rest*/) {
  leave();
}

void Session::board(const std::string& /*rest*/) {
  ++board_number_;
  if (!console_.words_only) return;
  for (const PlayerLine& player : player_lines(scene())) {
    std::string facts;
    for (const std::string& fact :
         {player.name, player.note, player.badge.standing, player.clock}) {
      if (!fact.empty()) facts += say({"terminal.fact", {{"fact", fact}}}) + " ";
    }
    add(Entry::Kind::reply, {std::string(trimmed(facts))});
  }
  where("");
}

void Session::where(const std::string& rest) {
  add(Entry::Kind::reply, game_->describe(scene(), rest));
}

void Session::moves(const std::string& /*rest*/) {
  if (!scene().choosing) return object({"terminal.no_move_awaited"});
  reply({"terminal.moves", {{"moves", game_->moves(scene())}}});
}

void Session::story(const std::string& /*rest*/) {
  constexpr std::size_t most_told = 16;
  std::string sheet;
  for (const std::string& line : game_->score_sheet(scene())) {
    for (const std::string_view word : split_on_spaces(line)) sheet.append(word).append(" ");
  }
  if (!sheet.empty()) return add(Entry::Kind::reply, {std::string(trimmed(sheet))});
  std::vector<std::string> told;
  for (const Entry& entry : std::span(transcript_).subspan(game_from_)) {
    if (entry.kind == Entry::Kind::told) told.push_back(entry.text);
  }
  if (told.empty()) return reply({"app.history.empty"});
  told.erase(told.begin(), told.end() - std::min(told.size(), most_told));
  add(Entry::Kind::reply, told);
}

void Session::rules(const std::string& /*rest*/) {
  add(Entry::Kind::reply, game_->house_rules(*state().game));
}

void Session::flip(const std::string& /*rest*/) {
  ++turns_of_board_;
  ++board_number_;
}

void Session::hint(const std::string& /*rest*/) {
  if (!state().terms.has_coach() || state().coached || !scene().choosing) return give_hint();
  offer("coach", state().turn().seat, [this] {
    if (state().coached) give_hint();
  });
}

/// The table is told first, so that nobody is helped unseen.
void Session::give_hint() {
  const auto show = [this] {
    if (!scene().choosing) return;
    const auto tip = game_->hint(scene(), hints_given_++);
    if (!tip) return object(tip.error().reason);
    marks_ = tip->marks;
    ++board_number_;
    add(Entry::Kind::reply, {tip->text});
  };
  if (hints_given_ > 0) return show();
  act_as_speaker({{"action", "take_hint"}}, show);
}

void Session::coach(const std::string& rest) {
  const auto seat = speaker();
  if (!seat) return;
  options_.warnings = lower_case(rest) != "off";
  if (!options_.warnings) return act({{"action", "dismiss_coach"}, {"seat", *seat}});
  if (state().coached) return reply({"terminal.coach_warns"});
  offer("coach", *seat);
}

void Session::undo(const std::string& /*rest*/) {
  auto seat = speaker();
  for (const StandingStep& step : state().steps) {
    if (step.kind == Step::Kind::move && is_mine(step.seat)) seat = step.seat;
  }
  if (seat) offer("takeback", *seat);
}

void Session::correct(const std::string& rest) {
  auto seat = speaker();
  for (const StarterRoll& roll : state().starter_rolls) {
    if (is_mine(roll.seat)) seat = roll.seat;
  }
  for (const StandingStep& step : state().steps) {
    if (step.kind == Step::Kind::roll && is_mine(step.seat)) seat = step.seat;
  }
  Json dice = Json::array();
  for (const char face : rest) {
    if (face >= '0' && face <= '9') dice.push_back(face - '0');
  }
  if (seat) act({{"action", "correct_roll"}, {"dice", dice}, {"seat", *seat}});
}

void Session::draw(const std::string& /*rest*/) {
  act_as_speaker({{"action", "offer_draw"}});
}

void Session::yes(const std::string& /*rest*/) {
  answer_offer(true);
}

void Session::no(const std::string& /*rest*/) {
  answer_offer(false);
}

void Session::pause(const std::string& /*rest*/) {
  if (const auto seat = speaker()) offer("pause", *seat);
}

/// Ends whichever break there is: a pause, or the computer's standing in.
void Session::resume(const std::string& /*rest*/) {
  bool has_reclaimed = false;
  for (const int seat : state().paused ? std::set<int>() : connection_.seats()) {
    if (!state().terms.seats[seat].level) continue;
    act({{"action", "reclaim"}, {"seat", seat}});
    has_reclaimed = true;
  }
  if (!has_reclaimed) act_as_speaker({{"action", "resume"}});
}

void Session::computer(const std::string& rest) {
  const std::vector<std::string> names = names_at(state(), *game_);
  Json seats = Json::array();
  for (const Json& side : state().terms.setup.sides) {
    seats.push_back({{"side", side}, {"name", names[seats.size()]}});
  }
  const auto open = std::ranges::find(state().terms.seats, SeatKind::open, &Seat::kind);
  if (rest.empty() && open == state().terms.seats.end()) {
    return act_as_speaker({{"action", "hand_over"}});
  }
  const auto target =
      rest.empty() ? Checked<int>(open - state().terms.seats.begin()) : seat_meant(seats, rest);
  if (!target) return object(target.error().reason);
  act({{"action", "hand_over"}, {"target", *target}});
}

void Session::resign(const std::string& /*rest*/) {
  act_as_speaker({{"action", "resign"}});
}

void Session::rematch(const std::string& /*rest*/) {
  if (state().next) return connection_.follow_rematch();
  if (const auto seat = speaker()) offer("rematch", *seat);
}

void Session::shake(const std::string& /*rest*/) {
  act_as_speaker({{"action", state().phase == Phase::over ? "good_game" : "good_luck"}});
}

void Session::link(const std::string& /*rest*/) {
  reply(access_.invitation());
}

}  // namespace parlour::terminal
