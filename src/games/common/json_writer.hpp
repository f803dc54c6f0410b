// Writes JSON straight to text, in the one form that is hashed: keys in order, and no spaces. It is
// for what is written at every move, where building a `Json` tree took most of the time.
#pragma once

#include <array>
#include <charconv>
#include <cstdint>
#include <memory>
#include <ranges>
#include <string>
#include <string_view>
#include <vector>

#include "base/time.hpp"
#include "games/common/json.hpp"

namespace parlour {

void write_json_string(std::string& out, std::string_view text);
void write_json_tree(std::string& out, const Json& json);

/// Besides the usual types, takes an enum with a `name_of` and a struct with a `json_of`.
template <typename T>
void write_json(std::string& out, const T& value) {
  if constexpr (std::is_same_v<T, Json>) {
    write_json_tree(out, value);
  } else if constexpr (std::is_same_v<T, bool>) {
    out += value ? "true" : "false";
  } else if constexpr (std::is_integral_v<T>) {
    std::array<char, 20> digits{};
    out.append(digits.data(), std::to_chars(digits.data(), digits.data() + 20, value).ptr);
  } else if constexpr (std::is_null_pointer_v<T>) {
    out += "null";
  } else if constexpr (std::is_convertible_v<const T&, std::string_view>) {
    write_json_string(out, value);
  } else if constexpr (std::is_enum_v<T>) {
    write_json_string(out, name_of(value));
  } else if constexpr (std::is_same_v<T, Millis>) {
    write_json(out, value.count());
  } else if constexpr (std::is_same_v<T, Moment>) {
    write_json(out, epoch_millis(value));
  } else if constexpr (requires { value.write_to(out); }) {
    value.write_to(out);
  } else if constexpr (requires { value.has_value(); }) {
    value ? write_json(out, *value) : write_json(out, nullptr);
  } else if constexpr (std::ranges::range<T>) {
    out += '[';
    for (const auto& item : value) {
      if (out.back() != '[') out += ',';
      write_json(out, item);
    }
    out += ']';
  } else {
    json_of(value).write_to(out);
  }
}

/// A value that is written already. It carries a game's own types through code that knows no game.
class JsonText {
 public:
  JsonText() = default;
  JsonText(const Json& json) : text_(json.dump()) {}

  /// `text` must be in the canonical form.
  [[nodiscard]] static JsonText written(std::string text);

  [[nodiscard]] const std::string& text() const { return text_; }
  /// Parsed when first asked for.
  [[nodiscard]] const Json& tree() const&;
  [[nodiscard]] Json tree() && { return Json::parse(text_); }
  void write_to(std::string& out) const { out += text_; }

 private:
  std::string text_ = "null";
  mutable std::shared_ptr<const Json> tree_;
};

class JsonList {
 public:
  template <typename T>
  JsonList& add(const T& item) {
    if (!items_.empty()) items_ += ',';
    write_json(items_, item);
    return *this;
  }

  void write_to(std::string& out) const { out.append("[").append(items_).append("]"); }
  [[nodiscard]] JsonText done() const;

 private:
  std::string items_;
};

/// Fields may be added in any order, and a later one replaces an earlier one of its name. Names are
/// not escaped.
class JsonObject {
 public:
  JsonObject();

  template <typename T>
  JsonObject& add(std::string_view name, const T& value) & {
    const std::size_t start = begin_field(name);
    write_json(bytes_, value);
    end_field(start, name.size());
    return *this;
  }
  template <typename T>
  JsonObject&& add(std::string_view name, const T& value) && {
    return std::move(add(name, value));
  }
  void add_all(const JsonObject& other);

  /// Adds the fields of `now` that differ from `before`. One that has gone is null.
  void add_changes(const JsonObject& before, const JsonObject& now);

  void write_to(std::string& out) const;
  [[nodiscard]] std::string text() const;
  [[nodiscard]] JsonText done() const { return JsonText::written(text()); }
  [[nodiscard]] Json tree() const { return Json::parse(text()); }

 private:
  /// Where `"name":value` is in `bytes_`.
  struct Field {
    std::size_t start;
    std::size_t size;
    std::size_t name_size;
  };

  std::size_t begin_field(std::string_view name);
  void end_field(std::size_t start, std::size_t name_size);
  void copy_field(const JsonObject& other, const Field& field);
  [[nodiscard]] std::string_view key_of(const Field& field) const;
  [[nodiscard]] std::string_view bytes_of(const Field& field) const;

  std::string bytes_;
  std::vector<Field> fields_;  ///< In order of name.
};

}  // namespace parlour
