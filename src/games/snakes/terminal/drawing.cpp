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
      label(square);
      draw_counters(square);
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

  void draw_ground(int square) {
    const Look& look = canvas_.look();
    const int left = left_of(square);
    canvas_.fill(left, top_of(square), room(), height_,
                 square % 2 == 0 ? dark_square : light_square);
    if (look.colour) return;
    for (int row = top_of(square); row <= bottom_of(square); ++row) {
      for (const int x : {left - 1, left + room()}) canvas_.write(x, row, look.either("│", "|"));
    }
    if (height_ > 1) canvas_.write(left, bottom_of(square), std::string(room(), '_'));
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
    const std::string sign(to > square ? look.either("↑", "^") : look.either("↓", "v"));
    const std::string text = sign + std::to_string(to);
    const int indent = height_ > 1 ? room() - look.width_of(text) : 0;
    canvas_.write(left_of(square) + std::max(indent, 0), bottom_of(square), text,
                  {.fore = to > square ? 22 : 124, .bold = true});
  }

  void draw_counters(int square) {
    std::vector<const Counter*> here;
    for (int seat = 0; seat < std::ssize(position_.at("squares")); ++seat) {
      if (position_.at("squares")[seat] == square && !has_retired(position_, seat)) {
        here.push_back(&counters.at(seat));
      }
    }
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
