// A tournament as a file.
#pragma once

#include "host/tournaments/keeping.hpp"

namespace parlour::tournament {

[[nodiscard]] std::vector<std::string> formats_of(GameKinds kinds, const Tournament& tournament);

/// For a job on a worker. It may throw `StoreError`.
[[nodiscard]] Checked<std::string> export_tournament(Context& context, const Tournament& tournament,
                                                     const std::string& format);

}  // namespace parlour::tournament
