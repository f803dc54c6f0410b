#include "table/verify.hpp"

#include <algorithm>
#include <cmath>

#include "base/strings.hpp"
#include "games/common/actions.hpp"
#include "games/common/referee.hpp"
#include "table/etiquette.hpp"
#include "table/results.hpp"
#include "table/stored.hpp"
#include "table/view.hpp"

namespace parlour {
namespace {

tl::unexpected<Refusal> flaw(std::string key, Json params = Json::object()) {
  return refuse(Fault::bad_request, std::move(key), std::move(params));
}

/// Going back replays a game from its start, so a made-up record could keep a machine busy for
/// hours.
constexpr std::size_t most_replayed_steps = 250'000;

/// Judges each event by the state that the events before it left.
class Auditor {
 public:
  Auditor(const TableState& state, Verified& verified) : state_(state), verified_(verified) {}

  Checked<void> check(const Json& event) {
    const Json& type = event.at("type");
    if (const Json seat = event.value("seat", Json(0));
        !seat.is_number_integer() || seat < 0 || seat >= state_.seat_count()) {
      return flaw("verify.no_such_seat");
    }
    if (type == "chain_committed") return check_chain(event);
    if (type == "seed_revealed") return check_seed(event);
    if (type == "starter_rolled") return check_starter_roll(event);
    if (type == "starter_roll_withdrawn") return check_withdrawal();
    if (type == "began") return check_beginning(event);
    if (type == "played") return check_step(event);
    if (type == "taken_back") return check_takeback(event);
    if (type == "ended") return check_result(event.at("result"));
    if (type == "restored") verified_.restores.push_back(state_.version() + 1);
    return {};
  }

 private:
  // A chain that could be replaced early would let the server throw away rolls that it disliked.
  // Only a `restored` event cuts one short, and that is reported.
  Checked<void> check_chain(const Json& event) const {
    if (!state_.dice.needs_chain() || event.at("chain") != state_.dice.chain + 1 ||
        event.at("length") != chain_length) {
      return flaw("verify.early_chain");
    }
    return {};
  }

  Checked<void> check_seed(const Json& event) const {
    const auto hash = state_.dice.unrevealed.find(event.at("seat"));
    if (hash == state_.dice.unrevealed.end() ||
        hash->second != hash_of_seed(event.at("seed").get<std::string>())) {
      return flaw("verify.wrong_seed");
    }
    return {};
  }

  Checked<void> check_dice(const Json& event) {
    const std::vector<int> faces = event.at("dice");
    if (auto read = read_roll(write_roll(faces), state_.turn().dice); !read) return pass_on(read);
    if (!event.contains("proof")) {
      if (!state_.terms.real_dice) return flaw("verify.no_proof");
      ++verified_.real_rolls;
      return {};
    }
    const DiceLedger& dice = state_.dice;
    const Json& proof = event.at("proof");
    const std::string link = proof.at("link");
    if (!dice.can_roll() || proof.at("chain") != dice.chain || proof.at("n") != dice.spent + 1 ||
        link_before(link) != dice.latest_link) {
      return flaw("verify.wrong_link");
    }
    const auto fair = roll_dice(state_.id, link, dice.seeds, state_.turn().dice);
    if (faces != fair) return flaw("verify.wrong_dice", {{"given", faces}, {"fair", fair}});
    ++(dice.seeds.empty() ? verified_.server_rolls : verified_.proven_rolls);
    return {};
  }

  Checked<void> check_starter_roll(const Json& event) {
    if (state_.phase != Phase::starter || event.at("seat") != state_.turn().seat ||
        starter_contest(state_.seat_count(), state_.starter_rolls).settled) {
      return flaw("verify.out_of_turn");
    }
    return check_dice(event);
  }

  Checked<void> check_withdrawal() const {
    if (!state_.steps.empty() || state_.starter_rolls.empty() ||
        !state_.starter_rolls.back().real) {
      return flaw("verify.crosses_roll");
    }
    return {};
  }

  Checked<void> check_beginning(const Json& event) const {
    Setup setup = state_.terms.setup;
    if (state_.phase == Phase::starter) {
      const StarterContest contest = starter_contest(state_.seat_count(), state_.starter_rolls);
      if (!contest.settled) return flaw("verify.wrong_start");
      setup.starter = contest.seat;
    } else if (state_.phase != Phase::seating) {
      return flaw("verify.wrong_start");
    }
    if (trust(state_.terms.kind->open(setup))->setup().start != event.at("start")) {
      return flaw("verify.wrong_start");
    }
    return {};
  }

  Checked<void> check_step(const Json& event) {
    const Step stored = stored_step(event);
    const bool by_turn = stored.kind != Step::Kind::remark;
    if (state_.phase != Phase::playing || (by_turn && event.at("seat") != state_.turn().seat)) {
      return flaw("verify.out_of_turn");
    }
    if (stored.kind == Step::Kind::roll) {
      if (auto fair = check_dice(event); !fair) return fair;
      if (stored.action != write_roll(event.at("dice").get<std::vector<int>>())) {
        return flaw("verify.wrong_outcome", {{"action", printable(stored.action)}});
      }
    } else if (event.contains("proof")) {
      return flaw("verify.wrong_link");
    }
    if (stored.action.starts_with("timeout ") && !has_flag_fallen(stored, event)) {
      return flaw("verify.time_left");
    }
    return check_outcome(stored, event.at("seat"));
  }

  [[nodiscard]] bool has_flag_fallen(const Step& stored, const Json& event) const {
    const auto falls = state_.clocks ? state_.clocks->flag_falls() : std::nullopt;
    return falls && *falls <= stored_moment(event.at("at")) &&
           stored.action == write_ruling(*state_.game, {Ruling::Kind::timeout, state_.turn().seat});
  }

  Checked<void> check_outcome(const Step& stored, const Json& seat) const {
    const auto judged = play(*state_.terms.kind, *state_.game->clone(), stored.action);
    if (!judged) return pass_on(judged);
    const bool for_another =
        stored.action.starts_with("resign ") &&
        stored.action != write_ruling(*state_.game, {Ruling::Kind::resignation, seat});
    if (judged->kind != stored.kind || judged->action != stored.action || for_another ||
        judged->effects != stored.effects || judged->position != stored.position) {
      return flaw("verify.wrong_outcome", {{"action", printable(stored.action)}});
    }
    return {};
  }

  Checked<void> check_takeback(const Json& event) const {
    const auto count = std::min(event.at("steps").get<std::size_t>(), state_.steps.size());
    // Taking back nothing would begin play, past the roll for who starts.
    if (count == 0) return flaw("verify.wrong_takeback");
    for (const StandingStep& step : std::span(state_.steps).last(count)) {
      if (step.is_resignation()) return flaw("verify.wrong_takeback");
      if (step.kind == Step::Kind::roll && !step.real_dice) return flaw("verify.crosses_roll");
    }
    return {};
  }

  Checked<void> check_result(const Json& stored) const {
    const Result result = state_.game->result().value_or(result_without_rules(stored));
    if (stored != write_result(result, *state_.game)) return flaw("verify.wrong_result");
    return {};
  }

  /// Only a game from a file has a winner that the rules do not name.
  [[nodiscard]] Result result_without_rules(const Json& stored) const {
    const std::vector<int> winners = stored.at("seats");
    const GameKind& kind = *state_.terms.kind;
    const bool possible = winners.empty() ? kind.has_draws : winners.size() == 1;
    const bool from_file = kind.notation != nullptr && !state_.terms.source.empty();
    return from_file && possible && is_decided(stored) ? as_recorded(winners) : broken_off(state_);
  }

  const TableState& state_;
  Verified& verified_;
};

Checked<void> check_hash(std::string_view previous_hash, const Json& event) {
  if (event.at("hash") != hash_of_event(previous_hash, event)) return flaw("verify.wrong_hash");
  return {};
}

/// Screens draw these without asking the rules.
Checked<void> check_shown(const TableState& state, const Json& event) {
  const Setup& setup = state.game->setup();
  const bool opens = event.at("type") == "opened";
  if ((opens && (event.at("rules") != setup.rules || event.at("start") != setup.start ||
                 state.terms.setup.sides != setup.sides)) ||
      (event.contains("position") && event.at("position") != state.game->position())) {
    return flaw("verify.wrong_position");
  }
  return {};
}

Checked<void> check_event(GameKinds kinds, const Json& event, Verified& verified) try {
  if (holds_float(event)) return flaw("verify.not_whole");
  auto& state = verified.state;
  if (state) {
    auto sound = Auditor(*state, verified).check(event).and_then([&] {
      return check_hash(state->hash, event);
    });
    if (!sound) return sound;
    state->follow(event);
  } else {
    state = std::make_unique<TableState>(kinds, event);
    const int revision = state->terms.kind->rules_revision;
    if (state->rules_revision < 1 || state->rules_revision > revision) return flaw("verify.newer");
    if (auto sound = check_hash("", event); !sound) return sound;
    if (event.at("type") != "opened" || event.at("number") != 1) return flaw("verify.wrong_start");
  }
  return check_shown(*state, event);
} catch (const std::exception& error) {
  return flaw("verify.damaged", {{"cause", printable(error.what(), 200)}});
}

Checked<void> check_summary(const Json& record, const TableState& state) {
  const Json summary = record_summary(state);
  for (const auto& [name, logged] : summary.get_ref<const Json::object_t&>()) {
    const Json given = record.value(name, Json());
    if (given == logged) continue;
    Json params = {{"field", name}, {"given", quote(given)}, {"logged", quote(logged)}};
    if (given.is_array() && logged.is_array()) {
      const auto [ours, theirs] =
          std::mismatch(logged.begin(), logged.end(), given.begin(), given.end());
      params = {{"field", name + "[" + std::to_string(ours - logged.begin()) + "]"},
                {"given", quote(theirs == given.end() ? Json() : *theirs)},
                {"logged", quote(ours == logged.end() ? Json() : *ours)}};
    }
    return flaw("verify.wrong_summary", params);
  }
  return {};
}

/// Many languages save 4 as 4.0, and RFC 8785 hashes the two alike.
void restore_whole_numbers(Json& record) {
  for (std::vector<Json*> pending{&record}; !pending.empty();) {
    Json& json = *pending.back();
    pending.pop_back();
    if (json.is_structured()) {
      for (Json& part : json) pending.push_back(&part);
    } else if (json.is_number_float()) {
      const double number = json;
      if (std::abs(number) <= 0x1p53 && number == std::floor(number)) json = std::llround(number);
    }
  }
}

}  // namespace

Checked<Verified> verify(GameKinds kinds, Json record, Scrutiny scrutiny) {
  restore_whole_numbers(record);
  if (!record.is_object() || record.value("format", Json()) != Json(record_format)) {
    return flaw("verify.not_a_record");
  }
  if (const Json version = record.value("format_version", Json()); version != log_format_version) {
    const bool newer = version.is_number() && version > log_format_version;
    return flaw(newer ? "verify.newer" : "verify.no_version");
  }
  const auto events = record.find("events");
  if (events == record.end() || !events->is_array() || events->empty()) {
    return flaw("verify.no_events");
  }
  Verified verified;
  std::size_t replayed = 0;
  for (std::size_t index = 0; index < events->size(); ++index) {
    const Json& event = (*events)[index];
    if (auto sound = check_event(kinds, event, verified); !sound) {
      return flaw("verify.at_event", {{"number", index + 1}, {"flaw", say(sound.error().reason)}});
    }
    if (event.at("type") == "taken_back") replayed += verified.state->steps.size();
    if (scrutiny == Scrutiny::for_import &&
        (replayed > most_replayed_steps || verified.state->steps.size() > most_referee_actions)) {
      return refuse(Fault::too_large, "verify.too_long");
    }
  }
  verified.actions = static_cast<int>(verified.state->steps.size());
  verified.hash = verified.state->hash;
  return check_summary(record, *verified.state).map([&] { return std::move(verified); });
}

}  // namespace parlour
