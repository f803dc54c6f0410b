#include "fronts/terminal/screen/console.hpp"

#include <langinfo.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <clocale>
#include <cstdlib>

namespace parlour::terminal {
namespace {

std::string_view variable(const char* name) {
  const char* const value = std::getenv(name);
  return value == nullptr ? "" : value;
}

/// SSH often passes on the name of a locale that this machine lacks, so the name itself counts too.
bool speaks_utf8() {
  if (std::setlocale(LC_CTYPE, "") != nullptr) {
    return std::string_view(nl_langinfo(CODESET)) == "UTF-8";
  }
  for (const char* name : {"LC_ALL", "LC_CTYPE", "LANG"}) {
    const std::string_view locale = variable(name);
    if (!locale.empty()) return locale.ends_with("UTF-8") || locale.ends_with("utf8");
  }
  return false;
}

}  // namespace

Console inspect_console(bool ascii, bool words_only) {
  const std::string_view type = variable("TERM");
  const bool has_cursor = isatty(STDOUT_FILENO) != 0 && !type.empty() && type != "dumb";
  // Linux's own console has no chess pieces in its font.
  const bool unicode = speaks_utf8() && !ascii && type != "linux";
  // Text is UTF-8 inside the program, whatever is shown.
  if (std::string_view(nl_langinfo(CODESET)) != "UTF-8") std::setlocale(LC_CTYPE, "C.UTF-8");
  const bool colour =
      has_cursor && !words_only && variable("NO_COLOR").empty() && !type.starts_with("vt");
  const bool is_typed = isatty(STDIN_FILENO) != 0;
  return {{colour, unicode}, words_only, is_typed, is_typed && has_cursor};
}

Size terminal_size() {
  winsize size{};
  if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) != 0 || size.ws_col == 0 || size.ws_row == 0) {
    return {80, 24};
  }
  return {size.ws_col, size.ws_row};
}

}  // namespace parlour::terminal
