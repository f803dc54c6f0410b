#pragma once

#include <map>

#include "host/rate_limit.hpp"
#include "host/world.hpp"

namespace parlour {

/// Writes to standard error. Each kind of trouble is told at most ten times in ten seconds, and
/// then with how many were left out: a store that has gone fails every table each second.
class ErrorStreamLog final : public Log {
 public:
  enum class Style { troubles_only, text, json };

  explicit ErrorStreamLog(Style style = Style::troubles_only) : style_(style) {}

  void note(std::string_view event, const Json& fields) override;
  void trouble(std::string_view event, std::string_view cause, std::string_view table) override;

 private:
  void write(std::string_view level, std::string_view event, const Json& fields) const;

  Style style_;
  RateLimit lines_{10, std::chrono::seconds(10)};
  std::map<std::string, int> left_out_;
};

}  // namespace parlour
