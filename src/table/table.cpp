#include "table/table.hpp"

#include "table/etiquette.hpp"
#include "table/room_code.hpp"
#include "table/schedule.hpp"
#include "table/stored.hpp"

namespace parlour {
namespace {

Json sealed(std::string_view type, Json event, int number, Moment at,
            std::string_view previous_hash) {
  event["type"] = type;
  event["number"] = number;
  event["at"] = epoch_millis(at);
  event["hash"] = hash_of_event(previous_hash, event);
  return event;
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
  return sealed("opened", std::move(event), 1, now, "");
}

/// Manners and seeds mean the same whatever has been played meanwhile.
bool depends_on_position(const Ask& ask) {
  return !std::holds_alternative<ask::Greet>(ask) && !std::holds_alternative<ask::React>(ask) &&
         !std::holds_alternative<ask::CommitSeed>(ask) &&
         !std::holds_alternative<ask::RevealSeed>(ask) &&
         !std::holds_alternative<ask::SetPace>(ask);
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
  TableState state(kinds, Json::parse(log.front()));
  for (const std::string& event : log.subspan(1)) state.follow(Json::parse(event));
  return state;
}

void Table::emit(std::string_view type, Json fields) {
  state_.follow(sealed(type, std::move(fields), state_.version() + 1, now_, state_.hash));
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
    emit("seeds_closed", {{"chain", state_.dice.chain}});
  }
  settle();
}

void Table::excuse(Outage outage) {
  if (!state_.is_timing() || outage.to <= state_.latest) return;
  const Moment from = std::max(outage.from, state_.latest);
  set_time(outage.to);
  emit("outage", {{"from", epoch_millis(from)}, {"to", epoch_millis(outage.to)}});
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
