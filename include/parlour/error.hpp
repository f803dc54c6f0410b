// What the library throws when it refuses something. A call that throws has changed nothing.
#pragma once

#include <stdexcept>
#include <string>

namespace parlour::inline v1 {

/// `what()` names the cause, in English.
class Error : public std::invalid_argument {
 public:
  /// As the referee's error codes.
  enum class Code {
    bad_request,
    bad_rules,
    bad_position,
    illegal_action,
    ambiguous_action,
    game_over,
    too_large,
  };

  Error(Code code, const std::string& message) : std::invalid_argument(message), code_(code) {}

  [[nodiscard]] Code code() const noexcept { return code_; }

 private:
  Code code_;
};

}  // namespace parlour::inline v1
