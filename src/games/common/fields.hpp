#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "games/common/refusal.hpp"

namespace parlour {

/// Parses JSON from outside. A leading BOM is skipped; nesting past `max_depth` is refused.
[[nodiscard]] Checked<Json> parse_json(std::string_view text, int max_depth = 32);

/// A value from outside, short and safe enough to quote in a message.
[[nodiscard]] std::string quote(const Json& value);

/// Reads a JSON object from outside, field by field, and keeps the first fault. Names and choices
/// match in any letter case, and `null` is the same as leaving a field out.
///
///     Fields fields(json, "rules", Fault::bad_rules);
///     rules.dice = fields.integer("dice", 1, 2).value_or(rules.dice);
///     if (auto read = fields.finish(); !read) return pass_on(read);
class Fields {
 public:
  /// `object` must outlive the reader. `what` names it in messages.
  Fields(const Json& object, std::string_view what, Fault fault);

  /// Any value, or JSON null.
  const Json& any(std::string_view name);
  std::optional<bool> flag(std::string_view name);
  std::optional<int> integer(std::string_view name, int least, int most);
  std::optional<std::string> text(std::string_view name);
  /// The bytes of a file, sent in base 64.
  std::optional<std::string> bytes(std::string_view name);
  /// An array; empty if left out.
  const Json& list(std::string_view name);

  /// One of `names`, as the value of `Enum` with the same index.
  template <typename Enum>
  std::optional<Enum> choice(std::string_view name, std::span<const std::string_view> names) {
    const auto index = index_among(name, names);
    return index ? std::optional(static_cast<Enum>(*index)) : std::nullopt;
  }

  void require(std::string_view name);

  /// The first fault, or else a field that nothing asked for, with the known ones listed.
  [[nodiscard]] Checked<void> finish() const;

 private:
  std::optional<std::size_t> index_among(std::string_view name,
                                         std::span<const std::string_view> names);
  void fail(std::string key, std::string_view name, const Json& value, Json params);

  const Json& object_;
  std::string what_;
  Fault fault_;
  std::vector<std::string> known_;
  std::optional<Refusal> refusal_;
};

}  // namespace parlour
