#include "games/chess/pgn/writer.hpp"

#include <utility>

#include "games/chess/notation/fen.hpp"
#include "games/chess/notation/write_move.hpp"
#include "games/chess/pgn/tags.hpp"

namespace parlour::chess::pgn {
namespace {

void write_tag(std::string_view name, std::string_view value, std::string& text) {
  text.append("[").append(name).append(" \"");
  for (const char c : value) {
    if (c == '"' || c == '\\') text += '\\';
    text += c;
  }
  text += "\"]\n";
}

void write_tags(const Game& game, std::string& text) {
  Tags tags = game.tags;
  tags["Result"] = marker_of(game.outcome);
  tags.erase("FEN");
  tags.erase("SetUp");
  static const Position ordinary;
  if (game.start != ordinary) {
    tags["FEN"] = write_fen(game.start);
    tags["SetUp"] = "1";
  }
  if (game.start.variant().chess960) {
    tags["Variant"] = "Chess960";
  } else if (tags.contains("Variant") && !names_standard_chess(tags["Variant"])) {
    tags.erase("Variant");
  }
  for (const auto& [name, unknown] : roster) {
    const auto given = tags.extract(std::string(name));
    write_tag(name, given ? given.mapped() : unknown, text);
  }
  for (const auto& [name, value] : tags) write_tag(name, value, text);
}

/// Fills lines of under 80 characters with words.
class Paragraph {
 public:
  explicit Paragraph(std::string& text) : text_(text) {}

  void add(std::string_view word) {
    // A line that starts with a percent sign is one to ignore.
    if (!held_.empty() && word.starts_with('%')) {
      held_ += ' ';
    } else if (!opening_) {
      place_held();
    }
    opening_ = false;
    held_ += word;
  }
  void open_bracket() {
    add("(");
    opening_ = true;
  }
  void close_bracket() { held_ += ')'; }
  void finish() {
    place_held();
    text_ += "\n\n";
  }

 private:
  void place_held() {
    constexpr std::size_t widest = 79;
    if (held_.empty()) return;
    if (width_ > 0) {
      const bool fits = width_ + 1 + held_.size() <= widest;
      text_ += fits ? ' ' : '\n';
      width_ = fits ? width_ + 1 : 0;
    }
    text_ += held_;
    width_ += held_.size();
    held_.clear();
  }

  std::string& text_;
  std::string held_;  ///< The last word, to which a bracket may yet be joined.
  std::size_t width_ = 0;
  bool opening_ = false;
};

class MovetextWriter {
 public:
  MovetextWriter(const Game& game, std::string& text)
      : game_(game), links_(game.nodes.size()), out_(text) {
    for (auto index = static_cast<NodeIndex>(links_.size() - 1); index > 0; --index) {
      links_[index].next_sibling =
          std::exchange(links_[game.nodes[index].parent].first_child, index);
    }
  }

  void write() {
    if (const Notes* notes = notes_of(0)) write_remark(notes->comment);
    write_line(0, game_.start);
    out_.add(marker_of(game_.outcome));
    out_.finish();
  }

 private:
  struct Links {
    NodeIndex first_child = 0;
    NodeIndex next_sibling = 0;
  };

  /// All that follows a node. It recurses once for each level of variations.
  void write_line(NodeIndex after, Position position) {
    for (NodeIndex node = links_[after].first_child; node != 0; node = links_[node].first_child) {
      write_node(node, position);
      for (NodeIndex other = links_[node].next_sibling; other != 0;
           other = links_[other].next_sibling) {
        out_.open_bracket();
        number_due_ = true;
        write_node(other, position);
        write_line(other, position.after(game_.nodes[other].move));
        out_.close_bracket();
        number_due_ = true;
      }
      position.play_unchecked(game_.nodes[node].move);
    }
  }

  void write_node(NodeIndex node, const Position& position) {
    const Notes* notes = notes_of(node);
    if (notes != nullptr) write_remark(notes->before);
    const bool white = position.turn() == Colour::white;
    if (white || number_due_)
      out_.add(std::to_string(position.move_number()) + (white ? "." : "..."));
    number_due_ = false;
    out_.add(write_san(position, game_.nodes[node].move));
    if (notes == nullptr) return;
    for (const std::uint8_t glyph : notes->glyphs) out_.add("$" + std::to_string(glyph));
    number_due_ = !notes->glyphs.empty();
    write_remark(notes->comment);
  }

  void write_remark(const std::string& comment) {
    if (comment.empty()) return;
    const std::string braced = "{" + comment + "}";
    for (std::string_view rest = braced; !rest.empty();) {
      // Some programs miss a command that is split between lines.
      const std::string_view near = rest.substr(0, longest_unbroken_command);
      const bool command = near.starts_with("[%") || near.starts_with("{[%");
      const std::size_t from =
          command && near.find(']') != std::string_view::npos ? near.find(']') : 0;
      const std::string_view word = rest.substr(0, rest.find(' ', from));
      out_.add(word);
      rest.remove_prefix(std::min(rest.size(), word.size() + 1));
    }
    number_due_ = true;
  }

  [[nodiscard]] const Notes* notes_of(NodeIndex node) const {
    const auto found = game_.notes.find(node);
    return found == game_.notes.end() ? nullptr : &found->second;
  }

  static constexpr std::size_t longest_unbroken_command = 60;

  const Game& game_;
  std::vector<Links> links_;
  Paragraph out_;
  bool number_due_ = true;
};

}  // namespace

std::string write_game(const Game& game) {
  std::string text;
  write_tags(game, text);
  text += '\n';
  MovetextWriter(game, text).write();
  return text;
}

}  // namespace parlour::chess::pgn
