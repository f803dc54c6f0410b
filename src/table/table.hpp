// A table is a pure state machine: commands and the time go in, and events come out at the end of
// its log. Whoever runs it must store those before telling anyone, or else throw the table away.
#pragma once

#include <utility>

#include "table/secrets.hpp"
#include "table/state.hpp"

namespace parlour {

class Table {
 public:
  /// Opens a new table. Its id, room code and dice all come from `secrets.root`.
  Table(const Opening& opening, TableSecrets secrets, Moment now,
        std::optional<std::string> code = std::nullopt);

  /// Takes up a stored log. Throws if it is damaged.
  Table(GameKinds kinds, std::span<const std::string> log, TableSecrets secrets);

  /// Takes events that another server has stored. Throws if they do not follow on.
  void catch_up(std::span<const std::string> events, TableSecrets secrets);

  [[nodiscard]] const TableState& state() const { return state_; }
  [[nodiscard]] TableState take_state() && { return std::move(state_); }
  [[nodiscard]] const TableSecrets& secrets() const { return secrets_; }
  /// For a change of who holds the table, which is no event.
  void set_secrets(TableSecrets secrets) {
    secrets_changed_ = secrets_changed_ || secrets != secrets_;
    secrets_ = std::move(secrets);
  }
  /// Whether that has changed them since this was last asked.
  [[nodiscard]] bool take_secrets_change() { return std::exchange(secrets_changed_, false); }

  /// Does what has fallen due: a flag falls, or late seeds are given up. Call it before `handle`.
  void advance(Moment now);
  /// Gives back the time of an outage, if anyone was being timed. Call it before `advance`.
  void excuse(Outage outage);

  /// For a table that was put back from a backup, whose players may have seen more of it. The dice
  /// and the rematch to come are drawn from `fresh_secret`. Store the secrets with the new events.
  /// Does nothing if nothing can come: at an imported table, or one that has had its rematch.
  void restore(std::string fresh_secret, Moment now);

  /// A refusal changes nothing.
  Checked<void> handle(const Actor& actor, const TableCommand& command, Moment now);

  /// Whether this command must wait for seeds. If so they have only a little longer, so look at
  /// `next_lapse` again. Call it after `advance`.
  [[nodiscard]] bool must_wait(const TableCommand& command);

  struct Guest {
    std::string name;
    std::optional<int> seat;
    std::optional<std::string> seed_hash;
    std::string face;
  };
  /// Returns the seat taken; for a token that already has a seat, that seat.
  Checked<int> seat_guest(const Guest& guest, std::string_view token, Moment now);
  /// The people of `household` keep the seat too.
  Checked<void> replace_token(int seat, std::string_view token, Moment now,
                              std::string_view household = "");

  /// For a game with a `source`, which the rules have not ended.
  void end_as_recorded(std::vector<int> winners);

  /// The table that `state().next` names, as it opens. It is stored with the event that names it.
  [[nodiscard]] Table rematch() const;

 private:
  void emit(TableEvent event);
  void set_time(Moment now) { now_ = std::max(now, state_.latest); }

  /// Does all that follows by itself from the latest event.
  void settle();
  bool settle_dice();
  void commit_chain();
  bool settle_phase();
  bool settle_offer();

  Checked<void> grant(const Actor& actor, const ask::Move& move);
  Checked<void> grant(const Actor& actor, const ask::Roll& roll);
  Checked<void> grant(const Actor& actor, const ask::EnterRoll& roll);
  Checked<void> grant(const Actor& actor, const ask::CorrectRoll& roll);
  Checked<void> grant(const Actor& actor, const ask::Resign&);
  Checked<void> grant(const Actor& actor, const ask::Offer& offer);
  Checked<void> grant(const Actor& actor, const ask::Answer& answer);
  Checked<void> grant(const Actor& actor, const ask::Resume&);
  Checked<void> grant(const Actor& actor, const ask::DismissCoach&);
  Checked<void> grant(const Actor& actor, const ask::Greet& greet);
  Checked<void> grant(const Actor& actor, const ask::TakeHint& hint);
  Checked<void> grant(const Actor& actor, const ask::HandOver& hand);
  Checked<void> grant(const Actor& actor, const ask::Reclaim&);
  Checked<void> grant(const Actor& actor, const ask::FreeSeat& free);
  Checked<void> grant(const Actor& actor, const ask::Counted&);
  Checked<void> grant(const Actor& actor, const ask::End&);
  Checked<void> grant(const Actor& actor, const ask::SetPace& pace);
  Checked<void> grant(const Actor& actor, const ask::CommitSeed& commit);
  Checked<void> grant(const Actor& actor, const ask::RevealSeed& reveal);
  static Checked<void> grant(const Actor& actor, const ask::React&);

  void begin();
  void log_step(const Actor& actor, Step step, event::Played played = {});
  Checked<void> log_roll(const Actor& actor, const std::vector<int>& dice,
                         std::optional<Proof> proof, bool counting);
  Checked<void> log_ruling(const Actor& actor, Ruling ruling);
  void take_back(int seat, std::size_t count);
  void end_with(const Result& result);
  void open_with_coach();
  void carry_out(const OpenOffer& offer);
  [[nodiscard]] std::string secret_link(int chain, int n);
  /// The level that was asked for, or the usual one, if this game has it.
  [[nodiscard]] Checked<int> checked_level(std::optional<int> asked) const;
  [[nodiscard]] std::string rematch_root() const;

  TableSecrets secrets_;
  bool secrets_changed_ = false;
  TableState state_;
  Moment now_;
  int known_chain_ = 0;
  std::optional<SecretChain> chain_;
};

/// The table as it stood at the end of this log. Throws if it is damaged.
[[nodiscard]] TableState replay(GameKinds kinds, std::span<const std::string> log);

}  // namespace parlour
