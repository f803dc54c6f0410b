// A whole run against Parlour: open the tables, play, and check the records.
#pragma once

#include <deque>

#include "load/audit.hpp"
#include "load/crowd.hpp"

namespace parlour::load {

struct Audited {
  std::int64_t games = 0;
  std::int64_t actions = 0;
  std::vector<std::string> faults;
};

class Trial {
 public:
  /// The tables take `games` in turn. Throws if the server will not open them.
  Trial(int port, int tables, const std::vector<std::string>& games, std::uint64_t seed);

  [[nodiscard]] Figures play(const Schedule& schedule);
  [[nodiscard]] Audited audit(GameKinds kinds, int port) const;
  [[nodiscard]] const std::deque<ParlourTalk>& tables() const { return talks_; }

 private:
  std::deque<ParlourTalk> talks_;
};

/// The figures in a line or two, as the tool and the benchmarks print them.
[[nodiscard]] std::string describe(const Figures& figures);
[[nodiscard]] std::string describe(const Audited& audited);

}  // namespace parlour::load
