// The rules as JSON: in a request, in a stored game and in a family's rules file.
#pragma once

#include <string>
#include <string_view>

#include "games/common/rules_file.hpp"
#include "games/ludo/rules/rules.hpp"

namespace parlour::ludo {

/// A `preset`, classic if left out, and any options that differ from it.
[[nodiscard]] Checked<Rules> read_rules(const Json& json);

/// Every option, and no preset.
[[nodiscard]] Json write_rules(const Rules& rules);

/// A rules file, or a bare rules object, in any encoding.
[[nodiscard]] Checked<Rules> read_rules_file(std::string_view bytes);

/// Each option's `name` and `values`, with the classic value first.
[[nodiscard]] Json list_options();

}  // namespace parlour::ludo
