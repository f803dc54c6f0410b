// Where games are kept.
#pragma once

#include <filesystem>

#include "games/common/commands/command.hpp"
#include "games/common/words.hpp"
#include "store/store.hpp"

namespace parlour {

[[nodiscard]] Flag data_flag(std::string& given);

/// The one given, else Parlour's own in the XDG data folder.
[[nodiscard]] std::filesystem::path data_folder(const std::string& given);

/// Fit to be shown.
[[nodiscard]] std::string folder_name(const std::filesystem::path& folder);

[[nodiscard]] Words store_advice(const StoreError& error, const std::filesystem::path& folder);

}  // namespace parlour
