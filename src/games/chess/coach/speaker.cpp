#include "games/chess/coach/speaker.hpp"

#include "games/chess/notation/names.hpp"
#include "games/chess/notation/write_move.hpp"

namespace parlour::chess::coach {

Sentence::Sentence(std::string_view key, Colour pupil, Voice voice)
    : phrase_{"chess.coach." + std::string(key)}, pupil_(pupil), voice_(voice) {}

Sentence& Sentence::with(const std::string& name, int number) {
  phrase_.params[name] = number;
  return *this;
}

Sentence& Sentence::with(const std::string& name, std::string_view text) {
  phrase_.params[name] = std::string(text);
  return *this;
}

Sentence& Sentence::with(const std::string& name, std::vector<std::string> list) {
  phrase_.params[name] = std::move(list);
  return *this;
}

Sentence& Sentence::naming(const std::string& role, const Board& board, Square square) {
  const Colour colour = board.colour_on(square);
  const std::string_view to_player = colour == pupil_ ? "you" : "other";
  return with(role, name_of(board.piece_on(square)))
      .with(role + "_square", name_of(square))
      .with(role + "_owner", voice_ == Voice::player ? to_player : name_of(colour));
}

Sentence& Sentence::quoting(const Story& story, int from, int to) {
  std::vector<std::string> moves;
  for (int ply = from; ply < std::min(to, story.length()); ++ply) {
    moves.push_back(write_san(story.at(ply), story.move(ply)));
  }
  return with("moves", std::move(moves));
}

Mark arrow_for(Move move, Mark::Tone tone) {
  return {move.from(), move.is_castling() ? Castling::of(move).king_to() : move.to(), tone};
}

}  // namespace parlour::chess::coach
