#include "games/chess/adapter/pgn_tree.hpp"

#include <limits>

#include "games/chess/adapter/faults.hpp"
#include "games/chess/adapter/options.hpp"
#include "games/chess/adapter/pgn_faults.hpp"
#include "games/chess/notation/write_move.hpp"
#include "games/chess/pgn/comment.hpp"
#include "games/chess/pgn/tags.hpp"
#include "games/chess/rules/moves.hpp"
#include "games/common/fields.hpp"

namespace parlour::chess {
namespace {

using EvaluationUnit = pgn::Evaluation::Unit;

/// In the order of `pgn::Outcome`.
constexpr std::array<std::string_view, 4> outcome_markers{"*", "1-0", "0-1", "1/2-1/2"};

void describe_notes(const pgn::Notes& notes, Json& node) {
  const pgn::Comment comment = pgn::read_comment(notes.comment);
  if (!comment.text.empty()) node["comment"] = comment.text;
  if (!notes.before.empty()) node["before"] = notes.before;
  if (!notes.glyphs.empty()) node["nags"] = notes.glyphs;
  if (comment.clock) node["clock_ms"] = comment.clock->count();
  if (const auto& evaluation = comment.evaluation) {
    node["eval"][evaluation->unit == EvaluationUnit::centipawns ? "cp" : "mate"] =
        evaluation->amount;
    if (evaluation->depth) node["eval"]["depth"] = *evaluation->depth;
  }
  if (!comment.marks.empty()) node["marks"] = comment.marks;
  if (!comment.commands.empty()) node["commands"] = comment.commands;
}

Checked<pgn::Evaluation> evaluation_from(const Json& json) {
  constexpr int most = pgn::largest_evaluation;
  Fields fields(json, "evaluation", Fault::bad_request);
  const auto centipawns = fields.integer("cp", -most * 100 - 99, most * 100 + 99);
  const auto mate = fields.integer("mate", -most, most);
  const auto depth = fields.integer("depth", 0, std::numeric_limits<int>::max());
  if (const auto read = fields.finish(); !read) return pass_on(read);
  if (centipawns.has_value() == mate.has_value())
    return refuse(Fault::bad_request, "pgn.request.bad_eval");
  return mate ? pgn::Evaluation{EvaluationUnit::moves_to_mate, *mate, depth}
              : pgn::Evaluation{EvaluationUnit::centipawns, *centipawns, depth};
}

tl::unexpected<Refusal> refuse_value(const std::string& key, const Json& value) {
  return refuse(Fault::bad_request, "pgn.request." + key, {{"value", quote(value)}});
}

Checked<pgn::Notes> notes_from(Fields& fields) {
  pgn::Notes notes;
  pgn::Comment comment{.text = fields.text("comment").value_or(""),
                       .commands = fields.text("commands").value_or("")};
  pgn::add_to_comment(notes.before, fields.text("before").value_or(""));
  for (const Json& nag : fields.list("nags")) {
    if (!nag.is_number_integer() || nag < 0 || nag > UINT8_MAX) return refuse_value("bad_nag", nag);
    notes.add_glyph(nag);
  }
  for (const Json& mark : fields.list("marks")) {
    if (!mark.is_string() || !pgn::is_mark(mark.get<std::string>()))
      return refuse_value("bad_mark", mark);
    comment.marks.push_back(mark);
  }
  if (const Json& clock = fields.any("clock_ms"); !clock.is_null()) {
    if (!clock.is_number_integer() || clock < 0) return refuse_value("bad_clock", clock);
    comment.clock = std::chrono::milliseconds(clock.get<std::int64_t>());
  }
  if (const Json& json = fields.any("eval"); !json.is_null()) {
    const auto evaluation = evaluation_from(json);
    if (!evaluation) return pass_on(evaluation);
    comment.evaluation = *evaluation;
  }
  notes.comment = pgn::write_comment(comment);
  return notes;
}

/// Builds a game node by node, within the limits that let it be read again.
class TreeBuilder {
 public:
  explicit TreeBuilder(pgn::Game& game) : game_(game) {}

  Checked<void> add(const Json& node) {
    Fields fields(node, "node", Fault::bad_request);
    const auto index = static_cast<int>(reached_.size());
    const auto parent = fields.integer("parent", 0, std::max(index - 1, 0));
    const auto san = fields.text("san");
    const auto uci = fields.text("uci");
    for (const char* derived : {"fen", "check"}) fields.any(derived);
    if (index > 0) fields.require("parent");
    if (index > 0 && !san) fields.require("uci");
    auto notes = notes_from(fields);
    if (!notes) return pass_on(notes);
    if (auto read = fields.finish(); !read) return read;
    if (*notes != pgn::Notes{}) game_.notes[index] = std::move(*notes);
    if (index > 0) return add_move(*parent, uci ? *uci : *san);
    if (parent || san || uci) return refuse(Fault::bad_request, "pgn.request.bad_root");
    reached_.push_back({game_.start, 0});
    return {};
  }

 private:
  struct Reached {
    Position position;
    std::size_t depth;
    bool has_child = false;
  };

  Checked<void> add_move(pgn::NodeIndex parent, const std::string& text) {
    const auto refuse_as = [&](pgn::GameFault::Kind kind) {
      return tl::unexpected(refusal_for_game({.kind = kind, .word = text}));
    };
    Reached& from = reached_[parent];
    const bool passes = pgn::is_null_move(text);
    if (passes && from.position.in_check())
      return refuse_as(pgn::GameFault::Kind::null_move_in_check);
    const Checked<Move> move = passes ? Move::null() : read_typed_move(from.position, text);
    if (!move) return pass_on(move);
    const std::size_t depth = from.depth + (std::exchange(from.has_child, true) ? 1 : 0);
    if (depth > pgn::deepest_variation) return refuse_as(pgn::GameFault::Kind::too_deep);
    if (game_.add(parent, *move) > pgn::most_game_moves)
      return refuse_as(pgn::GameFault::Kind::too_many_moves);
    reached_.push_back({from.position.after(*move), depth});
    return {};
  }

  pgn::Game& game_;
  std::vector<Reached> reached_;
};

Checked<Json> nodes_from(const Json& moves, const Json& clocks) {
  if (clocks.size() > moves.size()) return refuse_value("bad_clock", clocks.back());
  Json nodes = Json::array({Json::object()});
  for (std::size_t index = 0; index < moves.size(); ++index) {
    if (!moves[index].is_string()) {
      return refuse(Fault::bad_request, "action.not_text", {{"value", quote(moves[index])}});
    }
    nodes.push_back({{"parent", index},
                     {"san", moves[index]},
                     {"clock_ms", index < clocks.size() ? clocks[index] : Json()}});
  }
  return nodes;
}

/// A refusal's index counts from `first_counted`.
Checked<void> add_nodes(const Json& nodes, std::size_t first_counted, pgn::Game& game) {
  TreeBuilder builder(game);
  for (std::size_t index = 0; index < nodes.size(); ++index) {
    auto added = builder.add(nodes[index]);
    if (added) continue;
    added.error().index = index - first_counted;
    return added;
  }
  return {};
}

Checked<void> add_tags(const Json& tags, pgn::Game& game) {
  if (!tags.is_null() && !tags.is_object()) return refuse_value("bad_tags", tags);
  for (const auto& [name, value] : tags.items()) {
    if (!value.is_string()) return refuse_value("bad_tags", value);
    pgn::set_tag(game.tags, name, value.get<std::string>());
  }
  if (game.tags.size() <= pgn::most_tags) return {};
  return tl::unexpected(refusal_for_game({pgn::GameFault::Kind::too_many_tags}));
}

}  // namespace

Json tree_of(const pgn::Game& game) {
  std::vector<Position> positions{game.start};
  Json nodes = Json::array();
  for (const pgn::Node& node : game.nodes) {
    Json described = {{"parent", nullptr}};
    if (!nodes.empty()) {
      const Position from = positions[node.parent];
      described = {{"parent", node.parent},
                   {"san", write_san(from, node.move)},
                   {"uci", write_uci(from, node.move)}};
      positions.push_back(from.after(node.move));
    }
    described["fen"] = write_fen(positions.back());
    described["check"] = positions.back().in_check();
    nodes.push_back(std::move(described));
  }
  for (const auto& [index, notes] : game.notes) describe_notes(notes, nodes[index]);
  return {{"tags", game.tags},
          {"result", pgn::marker_of(game.outcome)},
          {"chess960", game.start.variant().chess960},
          {"nodes", std::move(nodes)}};
}

Checked<pgn::Game> game_from(const Json& request) {
  Fields fields(request, "request", Fault::bad_request);
  pgn::Game game;
  // So that a tree can be sent back just as the server gave it.
  for (const char* ignored : {"ok", "warnings"}) fields.any(ignored);
  const Json& tags = fields.any("tags");
  game.outcome = fields.choice<pgn::Outcome>("result", outcome_markers).value_or(game.outcome);
  const Variant variant{.chess960 = fields.flag("chess960").value_or(false)};
  Json start = fields.any("start");
  const Json& nodes = fields.list("nodes");
  const Json& moves = fields.list("moves");
  const Json& clocks = fields.list("clocks_ms");
  if (const auto read = fields.finish(); !read) return pass_on(read);
  if (!nodes.empty() && !(moves.empty() && clocks.empty())) {
    return refuse(Fault::bad_request, "pgn.request.nodes_and_moves");
  }

  if (start.is_null() && !nodes.empty() && nodes[0].contains("fen")) start = nodes[0]["fen"];
  const auto position = read_start(start, variant, std::nullopt);
  if (!position) return pass_on(position);
  game.start = *position;
  const auto added = add_tags(tags, game).and_then([&] {
    if (!nodes.empty()) return add_nodes(nodes, 0, game);
    return nodes_from(moves, clocks).and_then([&](const Json& line) {
      return add_nodes(line, 1, game);
    });
  });
  if (!added) return pass_on(added);
  if (const Position last = game.last_position(); is_checkmate(last)) {
    game.outcome =
        last.turn() == Colour::white ? pgn::Outcome::black_wins : pgn::Outcome::white_wins;
  } else if (legal_moves(last).empty()) {
    game.outcome = pgn::Outcome::draw;
  }
  return game;
}

}  // namespace parlour::chess
