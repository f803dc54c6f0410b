#include "table/verify.hpp"

#include <cmath>

#include "base/strings.hpp"
#include "game/actions.hpp"
#include "game/referee.hpp"
#include "table/etiquette.hpp"
#include "table/stored.hpp"
#include "table/view.hpp"

namespace parlour {
namespace {

tl::unexpected<Refusal> flaw(std::string key, Json params = Json::object()) {
  return refuse(Fault::bad_request, std::move(key), std::move(params));
}

/// A result without its sentence, which may be reworded.
Json without_words(Json result) {
  result.erase("why");
  return result;
}

Json verdict_of(const Game& game) {
  const auto result = game.result();
  if (!result) return nullptr;
  Json verdict = without_words(describe(*result, game));
  verdict["seats"] = result->winners;
  return verdict;
}

/// Judges each event by the state that the events before it left.
class Auditor {
 public:
  Auditor(const TableState& state, Verified& verified) : state_(state), verified_(verified) {}

  Checked<void> check(const Json& event) {
    const Json& type = event.at("type");
    if (type == "chain_committed") return check_chain(event);
    if (type == "seed_revealed") return check_seed(event);
    if (type == "starter_rolled") return check_starter_roll(event);
    if (type == "starter_roll_withdrawn") return check_withdrawal();
    if (type == "began") return check_beginning(event);
    if (type == "played") return check_step(event);
    if (type == "taken_back") return check_takeback(event);
    if (type == "ended") return check_result(event.at("result"));
    return {};
  }

 private:
  // A chain that could be replaced early would let the server throw away rolls that it disliked.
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
    return verified_.rules_checked ? check_outcome(stored) : Checked<void>();
  }

  [[nodiscard]] bool has_flag_fallen(const Step& stored, const Json& event) const {
    const auto falls = state_.clocks ? state_.clocks->flag_falls() : std::nullopt;
    return falls && *falls <= stored_moment(event.at("at")) &&
           stored.action == write_ruling(*state_.game, {Ruling::Kind::timeout, state_.turn().seat});
  }

  // A game may take its ending from a step's effects, so the results are compared too.
  Checked<void> check_outcome(const Step& stored) const {
    const auto by_rules = state_.game->clone();
    const auto judged = play(*state_.terms.kind, *by_rules, stored.action);
    if (!judged) return pass_on(judged);
    if (judged->kind == stored.kind && judged->action == stored.action &&
        judged->position == stored.position) {
      const auto by_record = state_.game->clone();
      by_record->follow(stored);
      if (verdict_of(*by_record) == verdict_of(*by_rules)) return {};
    }
    return flaw("verify.wrong_outcome", {{"action", printable(stored.action)}});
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
    if (!verified_.rules_checked) return {};
    Json verdict = verdict_of(*state_.game);
    if (verdict.is_null()) {
      // With no result by the rules, the game was broken off and nobody won.
      verdict = {{"reason", state_.limit_reached() ? "too_long" : "ended"},
                 {"winners", Json::array()},
                 {"seats", Json::array()}};
    }
    if (without_words(stored) != verdict) return flaw("verify.wrong_result");
    return {};
  }

  const TableState& state_;
  Verified& verified_;
};

Checked<void> check_hash(std::string_view previous_hash, const Json& event) {
  if (event.at("hash") != hash_of_event(previous_hash, event)) return flaw("verify.wrong_hash");
  return {};
}

Checked<void> check_event(GameKinds kinds, const Json& event, std::optional<TableState>& state,
                          Verified& verified) try {
  if (!state) {
    state.emplace(kinds, event);
    const int revision = state->terms.kind->rules_revision;
    if (state->rules_revision < 1 || state->rules_revision > revision) return flaw("verify.newer");
    verified.rules_checked = state->rules_revision == revision;
    return check_hash("", event);
  }
  return Auditor(*state, verified)
      .check(event)
      .and_then([&] { return check_hash(state->hash, event); })
      .map([&] { state->follow(event); });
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

Checked<Verified> verify(GameKinds kinds, Json record) {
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
  std::optional<TableState> state;
  for (std::size_t index = 0; index < events->size(); ++index) {
    if (auto sound = check_event(kinds, (*events)[index], state, verified); !sound) {
      return flaw("verify.at_event", {{"number", index + 1}, {"flaw", say(sound.error().reason)}});
    }
  }
  verified.actions = static_cast<int>(state->steps.size());
  verified.hash = state->hash;
  return check_summary(record, *state).map([&] { return verified; });
}

}  // namespace parlour
