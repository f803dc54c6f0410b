#include "games/chess/adapter/options.hpp"

#include "base/random.hpp"
#include "base/strings.hpp"
#include "games/chess/adapter/faults.hpp"
#include "games/common/fields.hpp"

namespace parlour::chess {
namespace {

constexpr std::array<std::string_view, 2> draw_rule_names{"automatic", "claim"};

}  // namespace

Checked<Options> read_options(const Json& rules) {
  Options options;
  Variant& variant = options.variant;
  Fields fields(rules, "rules", Fault::bad_rules);
  options.draws = fields.choice<DrawRule>("draws", draw_rule_names).value_or(options.draws);
  variant.en_passant = fields.flag("en_passant").value_or(variant.en_passant);
  options.touch_move = fields.flag("touch_move").value_or(options.touch_move);
  variant.chess960 = fields.flag("chess960").value_or(variant.chess960);
  return fields.finish().map([&] { return options; });
}

Json write_options(const Options& options) {
  return {{"draws", draw_rule_names[static_cast<std::size_t>(options.draws)]},
          {"en_passant", options.variant.en_passant},
          {"touch_move", options.touch_move},
          {"chess960", options.variant.chess960}};
}

Checked<Position> read_position(std::string_view fen, Variant variant) {
  const auto read = read_fen(fen, variant);
  if (const auto* position = std::get_if<Position>(&read)) return *position;
  return tl::unexpected(refusal_for_fen(std::get<FenFault>(read)));
}

Checked<Position> read_start(const Json& start, Variant variant,
                             std::optional<std::uint64_t> shuffle) {
  if (start.is_null()) {
    const bool drawn = variant.chess960 && shuffle;
    return Position::opening(variant,
                             drawn ? Random(*shuffle).below(chess960_starts) : ordinary_start);
  }
  if (start.is_object()) {
    Fields fields(start, "start position", Fault::bad_position);
    fields.require("fen");
    const auto fen = fields.text("fen");
    // Checks follow from the FEN, and a piece that was touched is the game's to remember.
    for (const char* name : {"check", "checkers", "touched"}) fields.any(name);
    return fields.finish().and_then([&] { return read_position(*fen, variant); });
  }
  const std::string text = start.is_string() ? start.get<std::string>() : quote(start);
  const auto number = parse_int(trimmed(text));
  if (start.is_string() && !number) return read_position(text, variant);
  if (variant.chess960 && number >= 0 && number < chess960_starts) {
    return Position::opening(variant, *number);
  }
  return refuse(Fault::bad_position, "chess.fen.not_text",
                {{"value", quote(start)}, {"chess960", variant.chess960}});
}

}  // namespace parlour::chess
