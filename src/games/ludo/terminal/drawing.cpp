#include <algorithm>
#include <map>
#include <ranges>

#include "games/common/text_board/counters.hpp"
#include "games/ludo/adapter/position_json.hpp"
#include "games/ludo/terminal/layout.hpp"
#include "games/ludo/terminal/parts.hpp"

namespace parlour::ludo {
namespace {

constexpr int paper = 231;
constexpr int shaded_paper = 254;
constexpr int pencil = 242;

struct Heap {
  Colour colour;
  int count;
};

class Drawing {
 public:
  Drawing(const Scene& scene, const Look& look)
      : scene_(scene),
        look_(look),
        rules_(rules_of(scene.game)),
        position_(scene.game.position()),
        layout_(rules_, colour_named(scene.game.setup().sides.at(scene.viewer))),
        canvas_(look, side * pitch, side + (rules_.needs_capture() ? 2 : 1)) {}

  TextGrid draw() && {
    for (const Colour colour : rules_.colours()) draw_yard(colour);
    draw_track();
    for (const Colour colour : rules_.colours()) draw_arm(colour);
    layout_.is_cross() ? draw_middle() : draw_links();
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
  [[nodiscard]] static const Counter& counter_of(Colour colour) {
    return counters[index_of(colour)];
  }
  [[nodiscard]] Spot spot_of(Colour colour, Progress place) const {
    return layout_.spot_of(colour, place);
  }
  [[nodiscard]] std::string_view arrow_towards(Heading heading) const {
    constexpr std::array<std::string_view, 4> arrows{"↑", "→", "↓", "←"};
    constexpr std::array<std::string_view, 4> plain_arrows{"^", ">", "v", "<"};
    const auto index = static_cast<std::size_t>(heading);
    return look_.either(arrows[index], plain_arrows[index]);
  }
  [[nodiscard]] std::string_view gate_mark() const { return look_.either("╪╪╪", "=|="); }
  [[nodiscard]] std::string_view star() const { return look_.either("☆", "*"); }
  [[nodiscard]] std::string_view safe_mark() const {
    return rules_.stars().any() ? look_.either("⊕", "@") : star();
  }

  void paint(Spot spot, int back, std::string_view mark, int fore = pencil) {
    canvas_.fill(spot.left(), spot.row(), pitch, 1, back);
    canvas_.write(spot.left() + 1, spot.row(), mark, {.fore = fore});
  }

  void draw_track() {
    for (int square = 0; square < rules_.ring_length(); ++square) {
      std::string_view mark = look_.colour ? " " : look_.either("·", ".");
      if (rules_.stars().has(square)) mark = star();
      if (rules_.globes().has(square)) mark = safe_mark();
      const Spot spot =
          layout_.spot_of(Colour::red, square == rules_.ring_length() - 1 ? behind_start : square);
      paint(spot, (spot.x + spot.y) % 2 == 0 ? shaded_paper : paper, mark, 238);
    }
  }

  void draw_arm(Colour colour) {
    const std::string_view arrow = arrow_towards(layout_.heading_of(colour));
    const Counter& counter = counter_of(colour);
    const Spot start = spot_of(colour, start_square);
    const bool is_safe = rules_.globes().has(start_square);
    paint(start, counter.tint, is_safe ? safe_mark() : "", 238);
    canvas_.write(start.left() + (is_safe ? 0 : 1), start.row(), arrow, {.fore = 238});
    for (Progress place : rules_.column()) {
      paint(spot_of(colour, place), counter.tint, look_.colour ? look_.either("·", ".") : ":", 238);
    }
    paint(spot_of(colour, rules_.home()), counter.ink.back, look_.colour ? " " : "#");
    if (is_listed(position_, "kept_out", colour)) {
      const Spot gate = spot_of(colour, rules_.first_column_square());
      canvas_.write(gate.left(), gate.row(), gate_mark(), counter.ink);
    }
  }

  void draw_yard(Colour colour) {
    const Counter& counter = counter_of(colour);
    const Yard yard = layout_.yard_of(colour);
    const std::string name = say({"ludo.colour", {{"value", colour}}});
    canvas_.fill(yard.left, yard.top, yard.width, yard.height, counter.ink.back);
    if (layout_.is_cross()) {
      draw_frame(yard, counter);
    } else {
      canvas_.fill(yard.left, yard.places[0].row, yard.width, pieces_each, counter.tint);
    }
    const std::string label = layout_.is_cross() ? " " + name + " " : name;
    canvas_.write(yard.left + (yard.width - look_.width_of(label)) / 2,
                  yard.top == 0 ? 0 : side - 1, label, counter.ink);
  }

  void draw_frame(const Yard& yard, const Counter& counter) {
    const int left = yard.left;
    const int top = yard.top;
    canvas_.fill(left + pitch, top + 1, 4 * pitch, 4, counter.tint);
    for (int row = 0; !look_.colour && row < 6; ++row) {
      const bool is_edge = row == 0 || row == 5;
      const std::string_view fine = row == 0   ? "╭──────────────╮"
                                    : row == 5 ? "╰──────────────╯"
                                               : "│              │";
      canvas_.write(left + 1, top + row,
                    look_.either(fine, is_edge ? "+--------------+" : "|              |"));
    }
  }

  void draw_links() {
    for (const Link& link : layout_.links()) {
      canvas_.write(link.spot.left() + 1, link.spot.row(), arrow_towards(link.heading),
                    {.faint = true});
    }
  }

  void draw_middle() {
    paint({0, 0}, paper, look_.either("⌂", "#"), 238);
    const auto colour_towards = [&](int corner) {
      return counter_of(layout_.colour_at(corner)).ink.back;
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
      const Spot from = spot_of(colour, effect.at("from"));
      const Ink ink{238, counter_of(colour).tint};
      canvas_.write(from.left(), from.row(), "(", ink);
      canvas_.write(from.left() + 1, from.row(), " )", ink);
      return;
    }
  }

  void note_choices() {
    const Colour mover = mover_in(position_);
    for (const Movable& piece : movable_pieces(scene_.game)) {
      letters_[piece.from] = piece.letter;
      for (const Json& move : piece.moves) {
        if (!scene_.marks.is_null() && scene_.marks != move.at("action")) continue;
        if (move.at("to") == in_base) continue;
        const Spot to = spot_of(mover, move.at("to"));
        canvas_.write(to.left(), to.row(), "(" + piece.letter + ")",
                      {16, counter_of(mover).tint, true});
      }
    }
  }

  [[nodiscard]] std::string letter_for(Colour colour, Progress place) const {
    const auto found = letters_.find(place);
    return found != letters_.end() && mover_in(position_) == colour ? found->second : "";
  }

  void draw_pieces() {
    std::map<Spot, std::vector<Heap>> heaps;
    std::map<Spot, std::string> letters;
    for (const Colour colour : rules_.colours()) {
      int waiting = 0;
      for (const Progress place : places_in(position_, colour)) {
        if (place == in_base) {
          const auto [left, row] = layout_.yard_of(colour).places.at(waiting);
          draw_heaps(left, row, {{colour, 1}}, waiting == 0 ? letter_for(colour, place) : "");
          ++waiting;
          continue;
        }
        const Spot spot = spot_of(colour, place);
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
    if (position_.contains("kept_out")) {
      canvas_.write(1, side + 1, say({"ludo.terminal.gate", {{"mark", gate_mark()}}}),
                    {.faint = true});
    }
  }

  const Scene& scene_;
  Look look_;
  Rulebook rules_;
  Json position_;
  Layout layout_;
  std::map<Progress, std::string> letters_;  ///< Of the mover's pieces.
  TextGrid canvas_;
};

}  // namespace

TextGrid draw_board(const Scene& scene, const Look& look) {
  return Drawing(scene, look).draw();
}

}  // namespace parlour::ludo
