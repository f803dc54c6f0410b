#pragma once

#include "games/chess/adapter/endings.hpp"
#include "games/chess/adapter/options.hpp"
#include "games/common/game.hpp"

namespace parlour::chess {

class ChessGame final : public Game {
 public:
  /// `asked` gives the revision of the rules, and the shuffle that `start` came from.
  ChessGame(const Options& options, const Position& start, Colour first_seat,
            const Setup& asked = {});

  [[nodiscard]] std::unique_ptr<Game> clone() const override;
  [[nodiscard]] const Setup& setup() const override { return setup_; }
  [[nodiscard]] Turn turn() const override;
  [[nodiscard]] std::vector<std::string> legal() const override;
  [[nodiscard]] std::optional<Result> result() const override;
  [[nodiscard]] JsonText position_text() const override;
  [[nodiscard]] JsonObject view_fields() const override;
  [[nodiscard]] Json history() const override;

  Checked<Step> move(std::string_view action) override;
  Step roll(std::span<const int> dice) override;
  Checked<Step> rule(Ruling ruling) override;
  void follow(const Step& step) override;

  [[nodiscard]] std::string choose(const Thinking& thinking) const override;
  [[nodiscard]] bool accepts_draw(int seat) const override;

 private:
  [[nodiscard]] int seat_of(Colour colour) const { return colour == first_seat_ ? 0 : 1; }
  [[nodiscard]] Colour colour_of(int seat) const {
    return seat == 0 ? first_seat_ : opponent(first_seat_);
  }
  /// None once the game is over, and only the touched piece's after a touch.
  [[nodiscard]] MoveList open_moves() const;
  [[nodiscard]] int revision() const { return setup_.rules_revision.value_or(rules_revision); }
  [[nodiscard]] bool may_claim() const;
  [[nodiscard]] Draws claimable() const;

  Checked<Step> play(std::string_view text);
  Checked<Step> touch(std::string_view text);
  Checked<Step> claim(std::string_view declared);
  void advance(const Position& next);
  void list_played(std::string_view uci) { played_uci_.append(uci).append(" "); }
  /// Completes a step with the ending, if there is one, and the position.
  [[nodiscard]] Step step_of(Step::Kind kind, std::string action, JsonList effects) const;

  Options options_;
  Colour first_seat_;
  Setup setup_;
  Position position_;
  std::optional<Position> previous_;
  std::vector<Hash> earlier_;  ///< Since the last capture or pawn move.
  std::string played_uci_;     ///< In one piece, so that copying a long game is quick.
  std::optional<Square> touched_;
  std::optional<Ending> ending_;
};

}  // namespace parlour::chess
