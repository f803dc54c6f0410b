#include "table/table.hpp"

#include "table/etiquette.hpp"
#include "table/room_code.hpp"
#include "table/schedule.hpp"
#include "table/stored.hpp"

namespace parlour {
namespace {

void stamp(Json& event, std::string_view type, int number, Moment at) {
  event["type"] = type;
  event["number"] = number;
  event["at"] = epoch_millis(at);
}

/// An event that has changed on the disk may still read well, and only its hash tells.
Json unsealed(const std::string& text, int number, std::string_view previous_hash) {
  Json event = Json::parse(text, nullptr, false);
  const std::string shown = event.is_object() ? event.value("hash", "") : "";
  if (!shown.empty() && shown == hash_of_text(previous_hash, text, shown)) return event;
  throw std::runtime_error("event " + std::to_string(number) + " is not as it was written");
}

void follow_stored(TableState& state, std::span<const std::string> events) {
  for (const std::string& text : events) {
    state.follow(unsealed(text, state.version() + 1, state.hash), text);
  }
}

Json opened_event(const Opening& opening, std::string_view root, const std::string& code,
                  Moment now) {
  const Terms& terms = opening.terms;
  Json event = write_terms(terms);
  event["format_version"] = log_format_version;
  event["id"] = opening.id.value_or(table_id_from(root));
  event["code"] = code;
  event["rules_revision"] = terms.kind->rules_revision;
  event["position"] = trust(terms.kind->open(terms.setup))->position();
  stamp(event, "opened", 1, now);
  event["hash"] = hash_of_event("", event);
  return event;
}

/// Manners, seeds and seats mean the same whatever has been played meanwhile.
bool depends_on_position(const Ask& ask) {
  return !std::holds_alternative<ask::Greet>(ask) && !std::holds_alternative<ask::React>(ask) &&
         !std::holds_alternative<ask::CommitSeed>(ask) &&
         !std::holds_alternative<ask::RevealSeed>(ask) &&
         !std::holds_alternative<ask::SetPace>(ask) && !std::holds_alternative<ask::Counted>(ask) &&
         !std::holds_alternative<ask::FreeSeat>(ask);
}

/// An answer must not fall on a later offer than the one that its sender saw.
int oldest_fresh_version(const TableState& state, const Ask& ask) {
  const bool answers = state.offer && std::holds_alternative<ask::Answer>(ask);
  return std::max(state.play_version, answers ? state.offer->event : 0);
}

}  // namespace

Table::Table(const Opening& opening, TableSecrets secrets, Moment now,
             std::optional<std::string> code)
    : secrets_(std::move(secrets)),
      state_({opening.terms.kind, 1},
             opened_event(opening, secrets_.root,
                          std::move(code).value_or(room_code_from(secrets_.root)), now)),
      now_(now) {
  if (state_.turn().dice > 0) {
    for (const auto& [seat, hash] : opening.seed_hashes) {
      emit("seed_committed", {{"seat", seat}, {"seed_hash", hash}});
    }
  }
  if (opening.coach) open_with_coach();
  settle();
}

Table::Table(GameKinds kinds, std::span<const std::string> log, TableSecrets secrets)
    : secrets_(std::move(secrets)), state_(replay(kinds, log)), now_(state_.latest) {
  state_.imported = secrets_.imported;
}

TableState replay(GameKinds kinds, std::span<const std::string> log) {
  if (log.empty()) throw std::runtime_error("the log is empty");
  TableState state(kinds, unsealed(log.front(), 1, ""));
  follow_stored(state, log.subspan(1));
  return state;
}

void Table::catch_up(std::span<const std::string> events, TableSecrets secrets) {
  follow_stored(state_, events);
  secrets_ = std::move(secrets);
  set_time(state_.latest);
}

void Table::emit(std::string_view type, Json fields) {
  stamp(fields, type, state_.version() + 1, now_);
  // The last hash keeps the place of the new one, so that the event is written out only once.
  Json& hash = fields["hash"] = state_.hash;
  std::string text = fields.dump();
  hash = hash_of_text(state_.hash, text, state_.hash);
  text.replace(text.find(R"("hash":")" + state_.hash) + 8, state_.hash.size(),
               hash.get_ref<const std::string&>());
  state_.follow(fields, std::move(text));
}

void Table::settle() {
  while (settle_phase() || settle_dice() || settle_offer()) {
  }
}

void Table::advance(Moment now) {
  if (state_.imported) return;
  set_time(now);
  if (const auto flag = state_.clocks ? state_.clocks->flag_falls() : std::nullopt;
      flag && *flag <= now_) {
    const int seat = *state_.clocks->running();
    log_ruling({.seat = seat, .by = By::table}, {Ruling::Kind::timeout, seat});
  }
  if (const auto close = seeds_close(state_); close && *close <= now_) {
    state_.dice.cut_short ? commit_chain() : emit("seeds_closed", {{"chain", state_.dice.chain}});
  }
  settle();
}

void Table::excuse(Outage outage) {
  if (!state_.is_timing() || outage.to <= state_.latest) return;
  const Moment from = std::max(outage.from, state_.latest);
  set_time(outage.to);
  emit("outage", {{"from", epoch_millis(from)}, {"to", epoch_millis(outage.to)}});
}

void Table::restore(std::string fresh_secret, Moment now) {
  if (state_.imported || state_.next) return;
  excuse({state_.latest, now});
  set_time(now);
  secrets_.restored_root = std::move(fresh_secret);
  emit("restored", Json::object());
  settle();
}

Checked<void> Table::handle(const Actor& actor, const TableCommand& command, Moment now) {
  set_time(now);
  if (command.version && depends_on_position(command.ask) &&
      (*command.version < oldest_fresh_version(state_, command.ask) ||
       *command.version > state_.version())) {
    return refuse(Fault::stale_version, "table.stale", {{"version", state_.version()}});
  }
  return permit(state_, actor, command.ask, now_)
      .and_then([&] {
        return std::visit([&, this](const auto& ask) { return this->grant(actor, ask); },
                          command.ask);
      })
      .map([&] { settle(); });
}

}  // namespace parlour
