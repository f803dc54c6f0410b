// Board files: a bare `board` object, a `rules` object that has one, or an export of those rules.
#pragma once

#include <string>
#include <string_view>

#include "games/common/rules_file.hpp"
#include "games/snakes/rules/rules.hpp"

namespace parlour::snakes {

struct BoardFile {
  std::string name;  ///< May be empty.
  Rules rules;       ///< Not yet checked for dead ends, since the caller may change the finish.
};

/// `bytes` are as on disk, in any encoding that `to_utf8` knows.
[[nodiscard]] Checked<BoardFile> read_board_file(std::string_view bytes);

}  // namespace parlour::snakes
