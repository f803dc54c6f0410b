#include "games/snakes/terminal/drawing.hpp"

#include <cmath>
#include <map>
#include <numbers>

#include "games/common/text_board/counters.hpp"

namespace parlour::snakes {
namespace {

constexpr int light_square = 230;
constexpr int dark_square = 223;
constexpr int ladder_ink = 94;
constexpr std::array snake_inks{28, 125, 25, 166};

struct Point {
  double x;
  double y;
};

/// Lines drawn in Braille, which has eight dots to a character, about as far apart each way.
class Sketch {
 public:
  void ladder(Point foot, Point top) {
    constexpr double half_width = 1.6;
    constexpr double between_rungs = 4;
    const Stroke stroke(foot, top);
    for (int step = 0; step < 2 * stroke.length; ++step) {
      for (const double rail : {-half_width, half_width})
        dot(stroke.at(step / 2.0, rail), ladder_ink);
    }
    for (int rung = 0; (rung + 0.5) * between_rungs < stroke.length; ++rung) {
      for (const double across : {-0.8, 0.0, 0.8}) {
        dot(stroke.at((rung + 0.5) * between_rungs, across), ladder_ink);
      }
    }
  }

  void snake(Point head, Point tail, int ink) {
    const Stroke stroke(head, tail);
    const double bends = std::max(2.0, std::round(stroke.length / 10));
    for (int step = 0; step < 3 * stroke.length; ++step) {
      const double share = step / (3 * stroke.length);
      const double sway = 2.2 * std::sin(share * bends * std::numbers::pi);
      const double girth = 1.1 * std::sqrt(1 - share);
      for (const double across : {-girth, 0.0, girth}) {
        dot(stroke.at(step / 3.0, sway + across), ink);
      }
    }
  }

  void print_on(TextGrid& canvas) const {
    for (const auto& [at, mark] : marks_) {
      const std::string glyph{'\xe2', static_cast<char>(0xa0 | mark.dots >> 6),
                              static_cast<char>(0x80 | (mark.dots & 0x3f))};
      canvas.write(at.first, at.second, glyph, {.fore = mark.ink});
    }
  }

 private:
  struct Stroke {
    Stroke(Point start, Point end)
        : from(start),
          length(std::hypot(end.x - start.x, end.y - start.y)),
          heading{(end.x - start.x) / length, (end.y - start.y) / length} {}

    [[nodiscard]] Point at(double along, double across) const {
      return {from.x + heading.x * along - heading.y * across,
              from.y + heading.y * along + heading.x * across};
    }

    Point from;
    double length;
    Point heading;
  };

  struct Mark {
    unsigned dots = 0;
    int ink = 0;
  };

  void dot(Point point, int ink) {
    constexpr std::array<std::array<unsigned, 4>, 2> bits{{{1, 2, 4, 64}, {8, 16, 32, 128}}};
    if (point.x < 0 || point.y < 0) return;
    const auto x = static_cast<int>(point.x);
    const auto y = static_cast<int>(point.y);
    Mark& mark = marks_[{x / 2, y / 4}];
    // A character has one colour, so the later line passes over the earlier.
    if (mark.ink != ink) mark = {0, ink};
    mark.dots |= bits[x % 2][y % 4];
  }

  std::map<std::pair<int, int>, Mark> marks_;
};

class Grid {
 public:
  Grid(const Scene& scene, const Look& look, int rows)
      : board_(board_in(scene.game)),
        position_(scene.game.position()),
        side_(side_of(board_.size())),
        height_(std::clamp(rows / side_, 1, 3)),
        width_(height_ == 3 || side_ <= 7 ? 7
               : side_ <= 10              ? 5
                                          : 4),
        canvas_(look, side_ * width_ + (look.colour ? 0 : 1), side_ * height_) {}

  TextGrid draw() && {
    const Look& look = canvas_.look();
    for (int square = 1; square <= board_.size(); ++square) draw_ground(square);
    if (look.colour && look.unicode && height_ > 1) sketch_jumps();
    for (int square = 1; square <= board_.size(); ++square) {
      if (is_ruled()) {
        fill_ruled(square);
      } else {
        label(square);
        draw_counters(square);
      }
    }
    return std::move(canvas_);
  }

 private:
  [[nodiscard]] int column_of(int square) const {
    const int along = (square - 1) % side_;
    return (square - 1) / side_ % 2 == 0 ? along : side_ - 1 - along;
  }
  [[nodiscard]] int left_of(int square) const {
    return column_of(square) * width_ + (canvas_.look().colour ? 0 : 1);
  }
  [[nodiscard]] int top_of(int square) const {
    return (side_ - 1 - (square - 1) / side_) * height_;
  }
  [[nodiscard]] int bottom_of(int square) const { return top_of(square) + height_ - 1; }
  /// The columns of a square that are its own.
  [[nodiscard]] int room() const { return canvas_.look().colour ? width_ : width_ - 1; }

  /// With no colour to tell the squares apart, the last row of each is a line.
  [[nodiscard]] bool is_ruled() const { return !canvas_.look().colour && height_ > 1; }

  void draw_ground(int square) {
    const Look& look = canvas_.look();
    const int left = left_of(square);
    canvas_.fill(left, top_of(square), room(), height_,
                 square % 2 == 0 ? dark_square : light_square);
    if (look.colour) return;
    for (int row = top_of(square); row <= bottom_of(square); ++row) {
      for (const int x : {left - 1, left + room()}) canvas_.write(x, row, look.either("│", "|"));
    }
    if (is_ruled()) draw_line_under(square);
  }

  void draw_line_under(int square) {
    const Look& look = canvas_.look();
    const std::array joints =
        square <= side_ ? std::array{"└", "┴", "┘"} : std::array{"├", "┼", "┤"};
    for (int x = left_of(square) - 1; x <= left_of(square) + room(); ++x) {
      const char* joint = x == 0 ? joints[0] : joints[x == side_ * width_ ? 2 : 1];
      canvas_.write(x, bottom_of(square),
                    x % width_ == 0 ? look.either(joint, "+") : look.either("─", "-"));
    }
  }

  /// A ladder's sign is on the line above its foot, and a snake's on the line below its head.
  /// Where a ladder has no line to itself, it takes the place of the number.
  [[nodiscard]] int row_for_sign(int square) const {
    if (board_.leads_to(square) < square) return bottom_of(square);
    const int above = square + 2 * (side_ - 1 - (square - 1) % side_) + 1;
    const bool has_line = above <= board_.size() && board_.leads_to(above) >= above;
    return top_of(square) - (has_line ? 1 : 0);
  }

  void fill_ruled(int square) {
    const Look& look = canvas_.look();
    const auto centre = [&](int row, const std::string& text) {
      canvas_.write(left_of(square) + (room() - look.width_of(text)) / 2, row, text);
    };
    const bool has_sign = board_.starts_a_jump(square);
    if (!has_sign || row_for_sign(square) != top_of(square)) {
      centre(top_of(square), std::to_string(square));
    }
    if (has_sign) centre(row_for_sign(square), sign_of(square));
    const std::vector<const Counter*> here = counters_on(square);
    if (here.empty()) return;
    const int count = static_cast<int>(here.size());
    const int shown = count > room() ? room() - 1 : count;
    std::string glyphs;
    for (int index = 0; index < shown; ++index) glyphs += here[index]->glyph(look);
    if (shown < count) glyphs += '+';
    canvas_.write(left_of(square), bottom_of(square) - 1, std::string(room(), ' '));
    centre(bottom_of(square) - 1, count + 2 <= room() ? "(" + glyphs + ")" : glyphs);
  }

  [[nodiscard]] std::string sign_of(int square) const {
    const Look& look = canvas_.look();
    const int to = board_.leads_to(square);
    return std::string(to > square ? look.either("↑", "^") : look.either("↓", "v")) +
           std::to_string(to);
  }

  void sketch_jumps() {
    const auto middle = [&](int square) {
      return Point{2 * left_of(square) + width_ + 1.0, 4 * top_of(square) + 2.0 * height_};
    };
    Sketch sketch;
    for (const Jump jump : board_.jumps()) {
      if (jump.is_ladder()) sketch.ladder(middle(jump.from), middle(jump.to));
    }
    std::size_t snakes = 0;
    for (const Jump jump : board_.jumps()) {
      if (jump.is_ladder()) continue;
      sketch.snake(middle(jump.from), middle(jump.to), snake_inks[snakes++ % snake_inks.size()]);
    }
    sketch.print_on(canvas_);
  }

  /// A square that starts a jump says where it leads: in place of its number, if rows are few.
  void label(int square) {
    const Look& look = canvas_.look();
    const int to = board_.leads_to(square);
    if (to == square || height_ > 1) {
      canvas_.write(left_of(square), top_of(square), std::to_string(square), {.fore = 239});
    }
    if (to == square) return;
    const std::string text = sign_of(square);
    const int indent = height_ > 1 ? room() - look.width_of(text) : 0;
    canvas_.write(left_of(square) + std::max(indent, 0), bottom_of(square), text,
                  {.fore = to > square ? 22 : 124, .bold = true});
  }

  [[nodiscard]] std::vector<const Counter*> counters_on(int square) const {
    std::vector<const Counter*> here;
    for (int seat = 0; seat < std::ssize(position_.at("squares")); ++seat) {
      if (position_.at("squares")[seat] == square && !has_retired(position_, seat)) {
        here.push_back(&counters.at(seat));
      }
    }
    return here;
  }

  void draw_counters(int square) {
    const std::vector<const Counter*> here = counters_on(square);
    const Look& look = canvas_.look();
    // Half of a number would read as another number.
    if (height_ == 1 && !here.empty()) draw_ground(square);
    if (here.size() == 1) {
      const std::string glyph(here.front()->glyph(look));
      canvas_.write(left_of(square) + (room() - 2) / 2, top_of(square) + height_ / 2,
                    look.colour ? " " + glyph + " " : "(" + glyph + ")", here.front()->ink);
      return;
    }
    for (int index = 0; index < std::ssize(here) && index < room() * height_; ++index) {
      canvas_.write(left_of(square) + room() - 1 - index % room(),
                    bottom_of(square) - index / room(), here[index]->glyph(look), here[index]->ink);
    }
  }

  Board board_;
  Json position_;
  int side_;
  int height_;
  int width_;
  TextGrid canvas_;
};

}  // namespace

TextGrid draw_squares(const Scene& scene, const Look& look, int rows) {
  return Grid(scene, look, rows).draw();
}

}  // namespace parlour::snakes
