#include <algorithm>
#include <map>
#include <ranges>

#include "games/common/text_board/counters.hpp"
#include "games/ludo/adapter/position_json.hpp"
#include "games/ludo/adapter/rules_json.hpp"
#include "games/ludo/terminal/parts.hpp"

namespace parlour::ludo {
namespace {

constexpr int side = 15;
constexpr int pitch = 3;
constexpr int paper = 231;
constexpr int shaded_paper = 254;
constexpr int pencil = 242;

/// A square of the board, from its middle. `y` grows downwards.
struct Spot {
  int x;
  int y;

  [[nodiscard]] Spot turned(int corners) const {
    return corners % 4 == 0 ? *this : Spot{-y, x}.turned(corners - 1);
  }
  [[nodiscard]] int left() const { return (x + side / 2) * pitch; }
  [[nodiscard]] int row() const { return y + side / 2; }

  friend auto operator<=>(const Spot&, const Spot&) = default;
};

/// For the colour whose base is at the bottom left.
Spot spot_from_near_corner(Progress place) {
  if (place > last_track_square && place <= home) return {0, home + 1 - place};
  const int steps = place % corner_length;
  const Spot spot = steps <= 4    ? Spot{-1, 6 - steps}
                    : steps <= 10 ? Spot{3 - steps, 1}
                                  : Spot{-7, 11 - steps};
  return spot.turned(place / corner_length);
}

Spot track_spot(int square) {
  return spot_from_near_corner(square % corner_length).turned(square / corner_length);
}

struct Heap {
  Colour colour;
  int count;
};

class Cross {
 public:
  Cross(const Scene& scene, const Look& look)
      : scene_(scene),
        look_(look),
        rules_(read_rules(scene.game.setup().rules).value()),
        position_(scene.game.position()),
        nearest_(colour_named(scene.game.setup().sides.at(scene.viewer))),
        canvas_(look, side * pitch, side + 1) {}

  TextGrid draw() && {
    draw_track();
    for (const Colour colour : all_colours) draw_quarter(colour);
    draw_middle();
    if (scene_.choosing) {
      note_choices();
    } else {
      draw_trail();
    }
    draw_pieces();
    draw_legend();
    return std::move(canvas_);
  }

 private:
  [[nodiscard]] int corner_of(Colour colour) const { return corners_between(nearest_, colour); }
  [[nodiscard]] static const Counter& counter_of(Colour colour) {
    return counters[index_of(colour)];
  }
  [[nodiscard]] Spot spot_of(Colour colour, Progress place) const {
    return spot_from_near_corner(place).turned(corner_of(colour));
  }
  /// The top left of a yard, which is six squares each way.
  [[nodiscard]] Spot yard_of(Colour colour) const {
    const Spot far = Spot{-7, 7}.turned(corner_of(colour));
    return {far.x < 0 ? -7 : 2, far.y < 0 ? -7 : 2};
  }
  [[nodiscard]] std::string_view star() const { return look_.either("☆", "*"); }
  [[nodiscard]] std::string_view safe_mark() const {
    return rules_.stars().any() ? look_.either("⊕", "@") : star();
  }

  void paint(Spot spot, int back, std::string_view mark, int fore = pencil) {
    canvas_.fill(spot.left(), spot.row(), pitch, 1, back);
    canvas_.write(spot.left() + 1, spot.row(), mark, {.fore = fore});
  }

  void draw_track() {
    for (int square = 0; square < track_length; ++square) {
      std::string_view mark = look_.colour ? " " : look_.either("·", ".");
      if (rules_.stars().has(square)) mark = star();
      if (rules_.globes().has(square)) mark = safe_mark();
      const Spot spot = track_spot(square);
      paint(spot, (spot.x + spot.y) % 2 == 0 ? shaded_paper : paper, mark, 238);
    }
  }

  void draw_quarter(Colour colour) {
    constexpr std::array<std::string_view, 4> arrows{"↑", "→", "↓", "←"};
    constexpr std::array<std::string_view, 4> plain_arrows{"^", ">", "v", "<"};
    const std::string_view arrow =
        look_.either(arrows[corner_of(colour)], plain_arrows[corner_of(colour)]);
    const Counter& counter = counter_of(colour);
    const Spot start = spot_of(colour, start_square);
    const bool is_safe = rules_.globes().has(start_square);
    paint(start, counter.tint, is_safe ? safe_mark() : "", 238);
    canvas_.write(start.left() + (is_safe ? 0 : 1), start.row(), arrow, {.fore = 238});
    for (Progress place = first_column_square; place < home; ++place) {
      paint(spot_of(colour, place), counter.tint, look_.colour ? look_.either("·", ".") : ":", 238);
    }
    draw_yard(colour);
  }

  void draw_yard(Colour colour) {
    const Counter& counter = counter_of(colour);
    const int left = yard_of(colour).left();
    const int top = yard_of(colour).row();
    constexpr int width = 6 * pitch;
    canvas_.fill(left, top, width, 6, counter.ink.back);
    canvas_.fill(left + pitch, top + 1, 4 * pitch, 4, counter.tint);
    for (int row = 0; !look_.colour && row < 6; ++row) {
      const bool is_edge = row == 0 || row == 5;
      const std::string_view fine = row == 0   ? "╭──────────────╮"
                                    : row == 5 ? "╰──────────────╯"
                                               : "│              │";
      canvas_.write(left + 1, top + row,
                    look_.either(fine, is_edge ? "+--------------+" : "|              |"));
    }
    const std::string name = " " + say({"ludo.colour", {{"value", colour}}}) + " ";
    canvas_.write(left + (width - look_.width_of(name)) / 2, top + (top == 0 ? 0 : 5), name,
                  counter.ink);
  }

  void draw_middle() {
    for (const Colour colour : all_colours) {
      paint(spot_of(colour, home), counter_of(colour).ink.back, look_.colour ? " " : "#");
    }
    paint({0, 0}, paper, look_.either("⌂", "#"), 238);
    const auto colour_towards = [&](int corner) {
      return counter_of(clockwise(nearest_, corner)).ink.back;
    };
    // Each corner is cut along its diagonal, between the colours on either side.
    for (const Spot spot : {Spot{-1, -1}, Spot{1, -1}, Spot{-1, 1}, Spot{1, 1}}) {
      const Ink ink{colour_towards(spot.x < 0 ? 1 : 3), colour_towards(spot.y < 0 ? 2 : 0)};
      const std::string half = spot.y < 0 ? "▄" : "▀";
      const std::string cut = spot.x < 0 ? "█" + half + " " : " " + half + "█";
      canvas_.write(spot.left(), spot.row(), look_.colour && look_.unicode ? cut : "   ", ink);
    }
  }

  /// Shows where the last piece to move came from.
  void draw_trail() {
    for (const Step& step : std::views::reverse(scene_.steps)) {
      if (step.kind != Step::Kind::move) continue;
      const Json& effect = step.effects.tree().at(0);
      if (effect.at("type") != "stepped") return;
      const Colour colour = colour_named(effect.at("colour"));
      const Spot from = spot_of(colour, std::clamp(effect.at("from").get<int>(), 0, home));
      const Ink ink{238, counter_of(colour).tint};
      canvas_.write(from.left(), from.row(), "(", ink);
      canvas_.write(from.left() + 1, from.row(), " )", ink);
      return;
    }
  }

  void note_choices() {
    const Colour mover = colour_named(position_.at("turn"));
    for (const Movable& piece : movable_pieces(scene_.game)) {
      letters_[piece.from] = piece.letter;
      for (const Json& move : piece.moves) {
        if (!scene_.marks.is_null() && scene_.marks != move.at("action")) continue;
        const Spot to = spot_of(mover, std::max(move.at("to").get<int>(), start_square));
        if (move.at("to") == in_base) continue;
        canvas_.write(to.left(), to.row(), "(" + piece.letter + ")",
                      {16, counter_of(mover).tint, true});
      }
    }
  }

  [[nodiscard]] std::string letter_for(Colour colour, Progress place) const {
    const auto found = letters_.find(place);
    return found != letters_.end() && position_.at("turn") == Json(colour) ? found->second : "";
  }

  void draw_pieces() {
    std::map<Spot, std::vector<Heap>> heaps;
    std::map<Spot, std::string> letters;
    for (const Colour colour : all_colours) {
      int waiting = 0;
      for (const Progress place : places_in(position_, colour)) {
        const Spot spot = place == in_base ? yard_of(colour) : spot_of(colour, place);
        if (place == in_base) {
          draw_heaps(spot.left() + 5 + waiting % 2 * 5, spot.row() + 2 + waiting / 2, {{colour, 1}},
                     waiting == 0 ? letter_for(colour, place) : "");
          ++waiting;
          continue;
        }
        std::vector<Heap>& here = heaps[spot];
        if (here.empty() || here.back().colour != colour) here.push_back({colour, 0});
        ++here.back().count;
        if (here.back().count == 1) letters[spot] += letter_for(colour, place);
      }
    }
    for (const auto& [spot, here] : heaps) draw_heaps(spot.left(), spot.row(), here, letters[spot]);
  }

  void draw_heaps(int left, int row, const std::vector<Heap>& heaps, const std::string& letter) {
    const Counter& first = counter_of(heaps.front().colour);
    canvas_.fill(left, row, pitch, 1, first.ink.back);
    int spare = pitch - static_cast<int>(letter.size() + heaps.size());
    int x = canvas_.write(left, row, letter, {231, 16, true});
    if (heaps.size() == 1) x = left + 1;
    for (const Heap& heap : heaps) {
      const Counter& counter = counter_of(heap.colour);
      if (x == left + pitch) {
        canvas_.write(x - 1, row, "+", {231, 16, true});
        return;
      }
      x = canvas_.write(x, row, counter.glyph(look_), counter.ink);
      if (heap.count > 1 && spare-- > 0) {
        x = canvas_.write(x, row, std::to_string(heap.count), counter.ink);
      }
    }
    canvas_.fill(x, row, left + pitch - x, 1, counter_of(heaps.back().colour).ink.back);
  }

  void draw_legend() {
    int x = 1;
    const auto explain = [&](std::string_view mark, const char* name) {
      const std::string does = say({"ludo.legend.does", {{"mark", name}}});
      x = canvas_.write(x, side, std::string(mark) + " " + does, {.faint = true}) + 3;
    };
    if (rules_.globes().any()) explain(safe_mark(), "globe");
    if (rules_.stars().any()) explain(star(), "star");
  }

  const Scene& scene_;
  Look look_;
  Rules rules_;
  Json position_;
  Colour nearest_;
  std::map<Progress, std::string> letters_;  ///< Of the mover's pieces.
  TextGrid canvas_;
};

}  // namespace

TextGrid draw_cross(const Scene& scene, const Look& look) {
  return Cross(scene, look).draw();
}

}  // namespace parlour::ludo
