#include "games/common/text_board/text_grid.hpp"

#include <iconv.h>

#include <algorithm>
#include <array>
#include <cwchar>

#include "base/strings.hpp"

namespace parlour {
namespace {

struct Glyph {
  std::string text;  ///< A character, with any accents that follow it.
  int width;
};

std::vector<Glyph> glyphs_of(const std::string& fitted) {
  std::vector<Glyph> glyphs;
  for (std::size_t at = 0; at < fitted.size();) {
    std::mbstate_t state{};
    wchar_t code = 0;
    const std::size_t read = std::mbrtowc(&code, &fitted[at], fitted.size() - at, &state);
    const bool known = read >= 1 && read <= 4 && wcwidth(code) >= 0;
    if (!known) {
      glyphs.push_back({"?", 1});
    } else if (wcwidth(code) > 0) {
      glyphs.push_back({fitted.substr(at, read), wcwidth(code)});
    } else if (!glyphs.empty()) {
      glyphs.back().text += fitted.substr(at, read);
    }
    at += known ? read : 1;
  }
  return glyphs;
}

bool is_ascii(char byte) {
  return (byte & 0x80) == 0;
}

std::string in_ascii(std::string text) {
  if (std::ranges::all_of(text, is_ascii)) return text;
  std::string spelt;
  iconv_t converter = iconv_open("ASCII//TRANSLIT", "UTF-8");
  const bool converts = reinterpret_cast<std::intptr_t>(converter) != -1;
  for (Glyph& glyph : glyphs_of(text)) {
    std::array<char, 16> room{};
    char* from = glyph.text.data();
    char* to = room.data();
    std::size_t unread = glyph.text.size();
    std::size_t unwritten = room.size();
    if (converts) iconv(converter, &from, &unread, &to, &unwritten);
    spelt += to == room.data() ? "?" : std::string(room.data(), to);
  }
  if (converts) iconv_close(converter);
  return spelt;
}

std::string escape_for(const Ink& ink) {
  std::string escape = "\x1b[0";
  if (ink.bold) escape += ";1";
  if (ink.faint) escape += ";2";
  if (ink.fore != Ink::unset) escape += ";38;5;" + std::to_string(ink.fore);
  if (ink.back != Ink::unset) escape += ";48;5;" + std::to_string(ink.back);
  return escape + "m";
}

}  // namespace

std::string Look::fit(std::string_view text) const {
  std::string safe = printable(text, text.size());
  return unicode ? safe : in_ascii(std::move(safe));
}

int Look::width_of(std::string_view text) const {
  int width = 0;
  for (const Glyph& glyph : glyphs_of(fit(text))) width += glyph.width;
  return width;
}

std::vector<std::string> Look::wrap(std::string_view text, int width) const {
  std::vector<std::string> lines(1);
  int used = 0;
  for (const Glyph& glyph : glyphs_of(fit(text))) {
    std::string& line = lines.back();
    used += glyph.width;
    if (used <= width) {
      line += glyph.text;
      continue;
    }
    if (glyph.text == " ") {
      lines.emplace_back();
    } else {
      const std::size_t space = line.rfind(' ');
      std::string carried = space == std::string::npos ? "" : line.substr(space + 1);
      line.resize(std::min(space, line.size()));
      lines.push_back(std::move(carried) + glyph.text);
    }
    used = width_of(lines.back());
  }
  return lines;
}

TextGrid::TextGrid(Look look, int width, int height)
    : look_(look),
      width_(std::max(width, 0)),
      rows_(std::max(height, 0), std::vector<Cell>(width_)) {}

TextGrid::Cell* TextGrid::cell_at(int x, int y) {
  return x >= 0 && x < width_ && y >= 0 && y < height() ? &rows_[y][x] : nullptr;
}

int TextGrid::write(int x, int y, std::string_view text, Ink ink) {
  for (const Glyph& glyph : glyphs_of(look_.fit(text))) {
    if (x + glyph.width > width_) break;
    for (int part = 0; part < glyph.width; ++part, ++x) {
      Cell* const cell = cell_at(x, y);
      if (cell == nullptr) continue;
      const int back = ink.back == Ink::unset ? cell->ink.back : ink.back;
      *cell = {part == 0 ? glyph.text : "", ink};
      cell->ink.back = back;
    }
  }
  return x;
}

int TextGrid::write_within(int x, int y, int room, std::string_view text, Ink ink) {
  if (look_.width_of(text) <= room) return write(x, y, text, ink);
  const int end = x + room - 1;
  for (const Glyph& glyph : glyphs_of(look_.fit(text))) {
    if (x + glyph.width > end) break;
    x = write(x, y, glyph.text, ink);
  }
  return write(x, y, look_.either("…", "~"), ink);
}

void TextGrid::fill(int x, int y, int width, int height, int back) {
  for (int row = y; row < y + height; ++row) {
    for (int column = x; column < x + width; ++column) {
      if (Cell* const cell = cell_at(column, row)) *cell = {" ", {.back = back}};
    }
  }
}

void TextGrid::paste(int x, int y, const TextGrid& other) {
  for (int row = 0; row < other.height(); ++row) {
    for (int column = 0; column < other.width_; ++column) {
      if (Cell* const cell = cell_at(x + column, y + row)) *cell = other.rows_[row][column];
    }
  }
}

std::string TextGrid::row(int y) const {
  const std::vector<Cell>& cells = rows_.at(y);
  const auto last = std::find_if(cells.rbegin(), cells.rend(), [&](const Cell& cell) {
    return cell.glyph != " " || (look_.colour && cell.ink.back != Ink::unset);
  });
  std::string text;
  Ink ink;
  for (auto cell = cells.begin(); cell != last.base(); ++cell) {
    if (look_.colour && cell->ink != ink) text += escape_for(ink = cell->ink);
    text += cell->glyph;
  }
  return ink == Ink{} ? text : text + escape_for({});
}

}  // namespace parlour
