// Makes sentences' parameters from the board itself, so that what is named is there.
#pragma once

#include "games/chess/coach/remark.hpp"
#include "games/chess/coach/story.hpp"

namespace parlour::chess::coach {

/// A `Phrase` in the making.
class Sentence {
 public:
  /// `key` comes after `chess.coach.`.
  Sentence(std::string_view key, Colour pupil, Voice voice);

  Sentence& with(const std::string& name, int number);
  Sentence& with(const std::string& name, std::string_view text);
  Sentence& with(const std::string& name, std::vector<std::string> list);
  /// Sets `role` to the piece on the square, and `role_square` and `role_owner`.
  Sentence& naming(const std::string& role, const Board& board, Square square);
  /// Sets `moves` to the story's plies from `from` up to `to`, in SAN.
  Sentence& quoting(const Story& story, int from, int to);

  // NOLINTNEXTLINE(google-explicit-constructor): a finished sentence is a phrase.
  operator Phrase() const { return phrase_; }

 private:
  Phrase phrase_;
  Colour pupil_;
  Voice voice_;
};

struct Speaker {
  Colour pupil;
  Voice voice = Voice::player;

  [[nodiscard]] Sentence says(std::string_view key) const { return {key, pupil, voice}; }
};

/// From where the piece stands to where it lands, which in castling is not `Move::to`.
[[nodiscard]] Mark arrow_for(Move move, Mark::Tone tone);

/// How far an account goes to show why a move is better than another.
enum class Weight : std::uint8_t {
  incidental,  ///< True of many bad moves too, as a check or an attack is.
  useful,
  decisive,
};

/// What the coach makes of one line.
struct Account {
  std::string_view idea;  ///< A hint's first step: a choice in `chess.coach.idea`.
  Remark remark;
  int plies = 1;  ///< How much of the line bears it out.
  Weight weight = Weight::decisive;
  bool is_missed = false;  ///< The idea was the pupil's to play, and was passed over.
};

}  // namespace parlour::chess::coach
