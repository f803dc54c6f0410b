// A grid of characters for a terminal. All text goes in through `Look::fit`, so nothing that a
// player or a server wrote can steer the terminal.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace parlour {

/// What a terminal can show. Widths and spellings need the process's locale to be UTF-8.
struct Look {
  bool colour = false;
  bool unicode = false;

  /// Free of control characters, and spelt in ASCII if need be.
  [[nodiscard]] std::string fit(std::string_view text) const;
  /// In columns, once it is fitted.
  [[nodiscard]] int width_of(std::string_view text) const;
  /// Broken at spaces, with at least one line.
  [[nodiscard]] std::vector<std::string> wrap(std::string_view text, int width) const;

  [[nodiscard]] std::string_view either(std::string_view fine, std::string_view ascii) const {
    return unicode ? fine : ascii;
  }
};

/// Colours are numbers in xterm's palette of 256, from 16 up, which no theme changes.
struct Ink {
  static constexpr int unset = -1;

  int fore = unset;
  int back = unset;  ///< Unset, it leaves the background that is there.
  bool bold = false;
  bool faint = false;

  friend bool operator==(const Ink&, const Ink&) = default;
};

/// Whatever falls outside it is left out.
class TextGrid {
 public:
  TextGrid(Look look, int width, int height);

  [[nodiscard]] const Look& look() const { return look_; }
  [[nodiscard]] int width() const { return width_; }
  [[nodiscard]] int height() const { return static_cast<int>(rows_.size()); }

  /// Returns the column after the text.
  int write(int x, int y, std::string_view text, Ink ink = {});
  /// Like `write`, but ends in an ellipsis rather than pass `room` columns.
  int write_within(int x, int y, int room, std::string_view text, Ink ink = {});
  void fill(int x, int y, int width, int height, int back);
  void paste(int x, int y, const TextGrid& other);

  /// With the escape sequences for its colours, and no blanks at its end.
  [[nodiscard]] std::string row(int y) const;

 private:
  struct Cell {
    std::string glyph = " ";  ///< Empty for the right half of a wide character.
    Ink ink;
  };

  [[nodiscard]] Cell* cell_at(int x, int y);

  Look look_;
  int width_;
  std::vector<std::vector<Cell>> rows_;
};

}  // namespace parlour
