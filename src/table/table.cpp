#include "table/table.hpp"

#include "table/etiquette.hpp"
#include "table/room_code.hpp"
#include "table/schedule.hpp"

namespace parlour {
namespace {

void follow_stored(TableState& state, std::span<const std::string> events) {
  for (const std::string& text : events) {
    state.follow(read_intact_entry({}, text, state.version() + 1, state.hash));
  }
}

LogEntry opening_entry(const Opening& opening, std::string_view root,
                       std::optional<std::string> code, Moment now) {
  event::Opened opened;
  opened.id = opening.id ? *opening.id : table_id_from(root);
  opened.code = code ? std::move(*code) : room_code_from(root);
  Terms& terms = opened.terms = opening.terms;
  terms.setup.rules_revision = terms.kind->rules_revision;
  opened.position = trust(terms.kind->open(terms.setup))->position_text();
  return write_entry(std::move(opened), 1, now, "");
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
      state_(opening_entry(opening, secrets_.root, std::move(code), now)),
      now_(now) {
  if (state_.turn().dice > 0) {
    for (const auto& [seat, hash] : opening.seed_hashes) {
      emit(event::SeedCommitted{seat, hash});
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
  TableState state(read_intact_entry(kinds, log.front(), 1, ""));
  state.log.reserve(log.size() + 1);
  follow_stored(state, log.subspan(1));
  return state;
}

void Table::catch_up(std::span<const std::string> events, TableSecrets secrets) {
  follow_stored(state_, events);
  secrets_ = std::move(secrets);
  set_time(state_.latest);
}

void Table::emit(TableEvent event) {
  state_.append(write_entry(std::move(event), state_.version() + 1, now_, state_.hash));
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
    state_.dice.cut_short ? commit_chain() : emit(event::SeedsClosed{state_.dice.chain});
  }
  settle();
}

void Table::excuse(Outage outage) {
  if (!state_.is_timing() || outage.to <= state_.latest) return;
  const Moment from = std::max(outage.from, state_.latest);
  set_time(outage.to);
  emit(event::Excused{{from, outage.to}});
}

void Table::restore(std::string fresh_secret, Moment now) {
  if (state_.imported || state_.next) return;
  excuse({state_.latest, now});
  set_time(now);
  secrets_.restored_root = std::move(fresh_secret);
  emit(event::Restored{});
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
