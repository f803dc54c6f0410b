// The search's numbers by name, and the text file that holds a set of them.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "games/chess/engine/tuning.hpp"

namespace parlour::chess::match {

struct Tunable {
  std::string_view name;
  int Tuning::* number;
  int least;
  int most;

  /// A change that is large enough to show in games.
  [[nodiscard]] double step() const;
};

/// One for each member of `Tuning`.
[[nodiscard]] std::span<const Tunable> tunables();

/// Where a tuning has got to. A new one starts from the built-in numbers.
struct TuningProgress {
  TuningProgress();

  int pairs = 0;               ///< Of players, tried so far.
  std::vector<double> values;  ///< In the order of `tunables`.

  [[nodiscard]] Tuning rounded() const;
};

/// A heading with the format's version, and then a name and a value on each line. A number that is
/// left out keeps its built-in value.
[[nodiscard]] std::string write_tuning(const TuningProgress& progress);
/// Throws `std::runtime_error` with the file's name and what is wrong.
[[nodiscard]] TuningProgress load_tuning(const std::string& path);

}  // namespace parlour::chess::match
