#include "games/common/review/verdict.hpp"

#include <algorithm>
#include <cmath>

#include "games/common/actions.hpp"

namespace parlour {
namespace {

/// With fewer choices than this, a side's play is not compared with the others'.
constexpr int fewest_choices_compared = 3;
/// Sides whose accuracy is this close played as well as each other.
constexpr double level_accuracy = 0.02;
/// Moves made at random keep about 44% of what is at stake, and a sound rule of thumb about 78%.
constexpr double fair_accuracy = 0.55;
constexpr double good_accuracy = 0.75;
constexpr double very_good_accuracy = 0.9;
constexpr double least_luck_named = 0.05;
constexpr double remainder_worth_a_warning = 0.4;

using SeatList = std::vector<int>;

/// A player alone, or partners with their choices pooled.
struct Team {
  SeatList seats;
  Account account;
};

std::vector<Team> teams_in(const Review& review) {
  std::vector<Team> teams(review.accounts.size());
  for (std::size_t seat = 0; seat < teams.size(); ++seat) {
    Team& team = teams[review.contestants[seat].team];
    const Account& own = review.accounts[seat];
    team.seats.push_back(static_cast<int>(seat));
    team.account.luck = own.team_luck;
    team.account.skill += own.skill;
    team.account.at_stake += own.at_stake;
    team.account.choices += own.choices;
  }
  std::erase_if(teams, [](const Team& team) { return team.seats.empty(); });
  return teams;
}

/// Those whose chance is the highest, to the nearest point.
SeatList leaders_by(const std::vector<double>& chances) {
  const long most = std::lround(100 * std::ranges::max(chances));
  SeatList leaders;
  for (std::size_t seat = 0; seat < chances.size(); ++seat) {
    if (std::lround(100 * chances[seat]) == most) leaders.push_back(static_cast<int>(seat));
  }
  return leaders;
}

bool includes(const SeatList& seats, int seat) {
  return std::ranges::find(seats, seat) != seats.end();
}

/// Those who made the best choices, among the teams that made enough to be compared.
struct Comparison {
  std::vector<Team> best;  ///< None, if fewer than two could be compared.
  bool all_level = false;

  [[nodiscard]] SeatList seats() const {
    SeatList all;
    for (const Team& team : best) all.insert(all.end(), team.seats.begin(), team.seats.end());
    return all;
  }
};

Comparison compare_choices(const Review& review) {
  std::vector<Team> teams = teams_in(review);
  std::erase_if(teams,
                [](const Team& one) { return one.account.choices < fewest_choices_compared; });
  if (teams.size() < 2) return {};
  const auto accuracy = [](const Team& team) { return accuracy_of(team.account).value_or(0); };
  const double highest = accuracy(std::ranges::max(teams, {}, accuracy));
  const auto worse = std::erase_if(
      teams, [&](const Team& one) { return accuracy(one) < highest - level_accuracy; });
  return {std::move(teams), worse == 0};
}

/// Sets `play` to how the choices compare, and `best` to those who made the best.
void compare_play(const Review& review, int winner, Json& params) {
  if (std::ranges::all_of(review.accounts, [](const Account& one) { return one.choices == 0; })) {
    const bool only_dice = std::ranges::all_of(review.accounts, [](const Account& one) {
      return std::abs(one.retirements) + std::abs(one.others) < 1e-4;
    });
    params["play"] = only_dice ? "only_dice" : "none";
    return;
  }
  const Comparison compared = compare_choices(review);
  if (compared.best.empty()) {
    params["play"] = "few";
    return;
  }
  params["best"] = compared.seats();
  if (compared.all_level) {
    params["play"] = "level";
  } else if (includes(compared.seats(), winner)) {
    params["play"] = compared.best.size() == 1 ? "winner" : "shared";
  } else {
    params["play"] = "loser";
  }
}

const char* grade_of(const Review& review, int seat) {
  const Account& account = review.accounts[seat];
  const Comparison compared = compare_choices(review);
  if (includes(compared.seats(), seat)) {
    if (compared.best.size() > 1) return "joint_best";
    return compared.seats().size() > 1 ? "best_team" : "best";
  }
  if (account.choices < fewest_choices_compared) return account.choices == 0 ? "none" : "few";
  const double accuracy = accuracy_of(account).value();
  if (accuracy >= very_good_accuracy) return "very_good";
  if (accuracy >= good_accuracy) return "good";
  return accuracy >= fair_accuracy ? "fair" : "learning";
}

Json write_sentence(const Words& words, const std::vector<std::string>& names) {
  Json json = words;
  json["text"] = say_with_names(words, names);
  return json;
}

Json write_story(const Story& story, const std::vector<std::string>& names) {
  Json episodes = Json::array();
  for (const Episode& episode : story.episodes) {
    episodes.push_back({{"kind", episode.kind},
                        {"index", episode.index},
                        {"seat", episode.seat},
                        {"about", write_sentence(episode.about, names)}});
  }
  return episodes;
}

Json write_account(const Account& account) {
  const auto accuracy = accuracy_of(account);
  return {{"start", account.start},
          {"luck", account.luck},
          {"own_rolls", account.own_rolls},
          {"skill", account.skill},
          {"others", account.others},
          {"retirements", account.retirements},
          {"remainder", account.remainder},
          {"end", account.end},
          {"choices", account.choices},
          {"best_choices", account.best_choices},
          {"accuracy", accuracy ? Json(*accuracy) : Json()}};
}

}  // namespace

Json as_percent(double chance) {
  constexpr double noise = 1e-12;
  if (chance > noise && chance < 0.01) return "under_one";
  if (chance > 0.99 && chance < 1 - noise) return "nearly_all";
  return std::lround(100 * chance);
}

Words summary_of(const Review& review) {
  const std::vector<double>& last = review.chances.back();
  const SeatList leaders = leaders_by(last);
  if (review.decided_after == 0) return {"review.summary.won_already", {{"winners", leaders}}};
  if (review.conceded_by) {
    const double until_then = review.chances[*review.decided_after - 1][leaders.front()];
    return {"review.summary.conceded",
            {{"winners", leaders},
             {"retired", SeatList{*review.conceded_by}},
             {"chance", as_percent(until_then)}}};
  }
  if (review.rolls == 0) return {"review.summary.no_rolls"};
  if (!review.decided_after) {
    return {"review.summary.unfinished",
            {{"leaders", leaders}, {"chance", as_percent(last[leaders.front()])}}};
  }

  if (review.story && review.story->summary) return *review.story->summary;

  const std::vector<Team> teams = teams_in(review);
  const Team lucky = std::ranges::max(teams, {}, [](const Team& one) { return one.account.luck; });
  Json params = {{"winners", leaders}, {"dice", "nobody"}};
  if (lucky.account.luck >= least_luck_named) {
    params["dice"] = includes(lucky.seats, leaders.front()) ? "winner" : "loser";
    params["lucky"] = lucky.seats;
  }
  compare_play(review, leaders.front(), params);
  return {"review.summary.won", std::move(params)};
}

Words play_of(const Review& review, int seat) {
  return {"review.play", {{"grade", grade_of(review, seat)}}};
}

Words words_for(const Review& review, const TurningPoint& point) {
  const double before = review.chances[point.index][point.affected];
  const double after = review.chances[point.index + 1][point.affected];
  Json params = {
      {"player", SeatList{point.seat}}, {"from", as_percent(before)}, {"to", as_percent(after)}};
  if (point.kind == Step::Kind::move) return {"review.point.move", std::move(params)};
  const int count = static_cast<int>(std::ranges::count(point.action, ' '));
  const std::vector<int> faces = read_roll(point.action, count).value();
  params["affected"] = SeatList{point.affected};
  params.update({{"dice", count}, {"first", faces.front()}, {"second", faces.back()}});
  return {"review.point.roll", std::move(params)};
}

std::vector<Words> notes_on(const PlayedGame& played, const Review& review) {
  std::vector<Words> notes{{review.exact ? "review.note.exact" : "review.note.estimated"}};
  const bool is_rough = std::ranges::any_of(review.accounts, [](const Account& one) {
    return std::abs(one.remainder) >= remainder_worth_a_warning;
  });
  if (is_rough) notes.push_back({"review.note.rough"});
  if (review.set_up) notes.push_back({"review.note.set_up"});
  if (review.decided_after && *review.decided_after < played.actions.size()) {
    notes.push_back({"review.note.places"});
  }
  if (played.real_dice) notes.push_back({"review.note.real_dice"});
  if (played.takebacks > 0)
    notes.push_back({"review.note.takebacks", {{"count", played.takebacks}}});
  const bool stood_in = std::ranges::any_of(played.stood_in, [&](std::size_t index) {
    return index < played.actions.size() && !played.actions[index].starts_with("roll");
  });
  if (stood_in) notes.push_back({"review.note.stood_in"});
  for (int seat = 0; seat < std::ssize(played.players); ++seat) {
    const int count = played.players[seat].hints;
    if (count == 0) continue;
    notes.push_back({"review.note.hints", {{"player", SeatList{seat}}, {"count", count}}});
  }
  return notes;
}

std::vector<std::string> names_in(const PlayedGame& played, const Review& review) {
  std::vector<std::string> names;
  for (std::size_t seat = 0; seat < review.contestants.size(); ++seat) {
    const std::string given = played.players.empty() ? "" : played.players[seat].name;
    const bool is_their_own =
        !given.empty() && std::ranges::count(played.players, given, &PlayedGame::Player::name) == 1;
    names.push_back(
        is_their_own ? given : say({"app.colour", {{"value", review.contestants[seat].colour}}}));
  }
  return names;
}

std::string say_with_names(Words words, const std::vector<std::string>& names) {
  for (Json& value : words.params) {
    if (!value.is_array()) continue;
    for (Json& seat : value) seat = names.at(seat.get<std::size_t>());
  }
  return say(words);
}

Json write_review(const PlayedGame& played, const Review& review) {
  const std::vector<std::string> names = names_in(played, review);
  Json json = {{"ok", true}, {"game", played.kind->name}, {"exact", review.exact}};
  json["summary"] = write_sentence(summary_of(review), names);
  json["chances"] = review.chances;
  const SeatList best = compare_choices(review).seats();
  for (std::size_t seat = 0; seat < names.size(); ++seat) {
    Json player = write_account(review.accounts[seat]);
    const Contestant& contestant = review.contestants[seat];
    player.update(
        {{"name", names[seat]}, {"colour", contestant.colour}, {"team", contestant.team}});
    player["play"] = write_sentence(play_of(review, static_cast<int>(seat)), names);
    player["played_best"] = includes(best, static_cast<int>(seat));
    json["players"].push_back(std::move(player));
  }
  Json& points = json["turning_points"] = Json::array();
  for (const TurningPoint& point : review.turning_points) {
    const Json about = write_sentence(words_for(review, point), names);
    points.push_back({{"index", point.index},
                      {"kind", point.kind == Step::Kind::roll ? "roll" : "move"},
                      {"action", point.action},
                      {"best", point.best.empty() ? Json() : Json(point.best)},
                      {"seat", point.seat},
                      {"affected", point.affected},
                      {"about", about}});
  }
  if (review.story) json["story"] = write_story(*review.story, names);
  for (const Words& note : notes_on(played, review)) {
    json["notes"].push_back(write_sentence(note, names));
  }
  return json;
}

}  // namespace parlour
