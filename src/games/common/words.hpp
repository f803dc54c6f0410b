#pragma once

#include <string>

#include "games/common/json_writer.hpp"

namespace parlour {

/// Something to be said, before it is put into any language: a key of the catalogue in words/ and
/// its parameters. docs/words.md has the catalogue's format.
struct Words {
  std::string key;
  Json params = Json::object();

  friend bool operator==(const Words&, const Words&) = default;
};

/// In English. Throws `std::out_of_range` for a key or parameter that is missing, so that any test
/// that reaches the sentence finds the slip.
[[nodiscard]] std::string say(const Words& words);
[[nodiscard]] std::string say(const Words& words, const Json& catalogue);
/// Empty for a key that is not in the catalogue.
[[nodiscard]] std::string say_if_any(const Words& words);

[[nodiscard]] JsonObject json_of(const Words& words);
void to_json(Json& json, const Words& words);
void from_json(const Json& json, Words& words);

}  // namespace parlour
