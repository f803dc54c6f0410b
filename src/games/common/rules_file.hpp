// A family's saved rules, for any game: bare, or in the envelope that the web client exports.
#pragma once

#include <string>
#include <string_view>

#include "games/common/game.hpp"

namespace parlour {

constexpr std::size_t most_rules_file_bytes = 65'536;

struct RulesFile {
  std::string name;  ///< May be empty.
  Json rules;        ///< Not yet checked.
};

/// `bytes` are as on disk, in any encoding that `to_utf8` knows.
[[nodiscard]] Checked<RulesFile> open_rules_file(std::string_view bytes, std::string_view game);

/// The `rules-read` service: from a file's `bytes`, its `name` and its `rules`, not yet checked.
[[nodiscard]] Service rules_file_reader(std::string_view game);

}  // namespace parlour
