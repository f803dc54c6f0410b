#include "games/chess/adapter/terms.hpp"
#include "games/chess/terminal/parts.hpp"

namespace parlour::chess {
namespace {

constexpr int margin = 3;  // For the ranks' numbers.
constexpr int tall_rows = 18;

/// Each has brackets as well as a colour.
enum class Highlight { none, last_move, hint, check };

struct Shade {
  int light;
  int dark;
  std::string_view before;
  std::string_view after;
};
constexpr std::array<Shade, 4> shades{
    {{223, 179, " ", " "}, {186, 143, "[", "]"}, {153, 110, ">", "<"}, {210, 203, "!", "!"}}};

using Highlights = std::array<Highlight, 64>;

Highlights highlights_in(const Scene& scene, const Position& position) {
  Highlights highlights{};
  const auto mark_ends = [&](const Json& move, Highlight highlight) {
    for (const char* end : {"from", "to"}) {
      const auto square = read_square(move.value(end, ""));
      if (square) highlights[index_of(*square)] = highlight;
    }
  };
  for (const Step& step : std::views::reverse(scene.steps)) {
    if (step.kind != Step::Kind::move) continue;
    mark_ends(step.effects.tree().at(0), Highlight::last_move);
    break;
  }
  for (const Json& mark : scene.marks) mark_ends(mark, Highlight::hint);
  const Square king = position.board().king(position.turn());
  if (position.in_check()) highlights[index_of(king)] = Highlight::check;
  return highlights;
}

class Easel {
 public:
  Easel(const Scene& scene, const Look& look, int rows)
      : position_(position_in(scene)),
        highlights_(highlights_in(scene, position_)),
        from_white_(colour_at_seat(scene, scene.viewer) == Colour::white),
        tall_(rows >= tall_rows),
        ruled_(tall_ && !(look.colour && look.unicode)),
        pitch_(ruled_  ? 4
               : tall_ ? 5
                       : 3),
        canvas_(look, margin + 8 * pitch_ + (ruled_ ? 1 : 0), tall_ ? tall_rows : 9) {}

  TextGrid draw() && {
    for (int line = 0; tall_ && line <= 8; ++line) {
      if (ruled_) {
        rule(line);
      } else {
        join_ranks(line);
      }
    }
    for (int row = 0; row < 8; ++row) {
      for (int column = 0; column < 8; ++column) draw_square(column, row);
      canvas_.write(1, y_of(row), std::string(1, rank_digit(square_in(0, row))));
      canvas_.write(x_of(row), canvas_.height() - 1,
                    std::string(1, file_letter(square_in(row, 0))));
    }
    return std::move(canvas_);
  }

 private:
  [[nodiscard]] Square square_in(int column, int row) const {
    return from_white_ ? square_at(column, 7 - row) : square_at(7 - column, row);
  }
  [[nodiscard]] int x_of(int column) const { return margin + column * pitch_ + pitch_ / 2; }
  [[nodiscard]] int y_of(int row) const { return tall_ ? 2 * row + 1 : row; }
  [[nodiscard]] const Shade& shade_in(int column, int row) const {
    return shades[static_cast<std::size_t>(highlights_[index_of(square_in(column, row))])];
  }
  [[nodiscard]] int colour_in(int column, int row) const {
    return (column + row) % 2 == 0 ? shade_in(column, row).light : shade_in(column, row).dark;
  }

  // Half blocks let a square be two rows high with its piece in the middle.
  void join_ranks(int line) {
    for (int x = 0; x < 8 * pitch_; ++x) {
      const int column = x / pitch_;
      const int above = line > 0 ? colour_in(column, line - 1) : Ink::unset;
      if (line == 8) {
        canvas_.write(margin + x, 2 * line, "▀", {.fore = above});
      } else {
        canvas_.write(margin + x, 2 * line, "▄", {colour_in(column, line), above});
      }
    }
  }

  void rule(int line) {
    constexpr std::array<std::array<std::string_view, 3>, 3> joints{
        {{"┌", "┬", "┐"}, {"├", "┼", "┤"}, {"└", "┴", "┘"}}};
    const Look& look = canvas_.look();
    const auto part = [](int at) { return at == 0 ? 0 : at == 8 ? 2 : 1; };
    const Ink ink{.faint = true};
    for (int post = 0; post <= 8; ++post) {
      const int x = margin + post * pitch_;
      canvas_.write(x, 2 * line, look.either(joints[part(line)][part(post)], "+"), ink);
      if (post < 8) canvas_.write(x + 1, 2 * line, look.either("───", "---"), ink);
      if (line < 8) canvas_.write(x, 2 * line + 1, look.either("│", "|"), ink);
    }
  }

  void draw_square(int column, int row) {
    const Look& look = canvas_.look();
    const Square square = square_in(column, row);
    const Board& board = position_.board();
    const Shade& shade = shade_in(column, row);
    const int x = x_of(column);
    const int y = y_of(row);
    const int reach = ruled_ ? 1 : pitch_ / 2;
    canvas_.fill(x - reach, y, 2 * reach + 1, 1, colour_in(column, row));
    canvas_.write(x - reach, y, shade.before, {.fore = 238});
    canvas_.write(x + reach, y, shade.after, {.fore = 238});
    if (holds(board.occupied(), square)) {
      const Colour colour = board.colour_on(square);
      canvas_.write(x, y, glyph_of(board.piece_on(square), colour, look), {.fore = piece_ink});
    } else if (!look.colour && (column + row) % 2 == 1) {
      canvas_.write(x, y, look.either("·", "."));
    }
  }

  Position position_;
  Highlights highlights_;
  bool from_white_;
  bool tall_;
  bool ruled_;
  int pitch_;
  TextGrid canvas_;
};

}  // namespace

// Without a background of our own, a dark terminal would make the white figures look black.
std::string glyph_of(Piece piece, Colour colour, const Look& look) {
  constexpr std::array<std::array<const char*, 6>, 2> figures{
      {{"♙", "♘", "♗", "♖", "♕", "♔"}, {"♟", "♞", "♝", "♜", "♛", "♚"}}};
  if (look.colour && look.unicode) return figures[index_of(colour)][index_of(piece)];
  return {letter_of(piece, colour)};
}

TextGrid draw_board(const Scene& scene, const Look& look, int rows) {
  return Easel(scene, look, rows).draw();
}

}  // namespace parlour::chess
