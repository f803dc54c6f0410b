// Reads back what json_writer.hpp wrote, in place and with no tree. Anything unexpected is damage,
// and throws. JSON from outside goes through `parse_json` first.
#pragma once

#include <optional>
#include <span>

#include "games/common/json_writer.hpp"

namespace parlour {

class JsonValue {
 public:
  /// `name` is for messages. Both must outlive it.
  explicit JsonValue(std::string_view text, std::string_view name = {})
      : text_(text), name_(name) {}

  [[nodiscard]] bool is_null() const { return text_ == "null"; }
  [[nodiscard]] std::vector<JsonValue> items() const;
  [[nodiscard]] int within(int least, int most) const;

  /// One of `names`, as the value of `Enum` with the same index.
  template <typename Enum>
  [[nodiscard]] Enum choice(std::span<const std::string_view> names) const {
    return static_cast<Enum>(index_among(names));
  }

  template <typename T>
  [[nodiscard]] T as() const {
    T value{};
    read(value);
    return value;
  }

  void read(bool& flag) const;
  void read(int& number) const;
  void read(Millis& time) const;
  void read(Moment& moment) const { moment = Moment(as<Millis>()); }
  void read(std::string& text) const;
  void read(Json& json) const { json = Json::parse(text_); }
  void read(JsonText& text) const { text = JsonText::written(std::string(text_)); }
  template <typename T>
  void read(std::optional<T>& value) const {
    if (!is_null()) read(value.emplace());
  }
  template <typename T>
  void read(std::vector<T>& values) const {
    for (const JsonValue& item : items()) item.read(values.emplace_back());
  }
  /// Any other type has a `read_json` beside it.
  template <typename T>
  void read(T& value) const {
    read_json(*this, value);
  }

 private:
  friend class JsonFields;

  [[nodiscard]] std::int64_t whole_number(std::int64_t least, std::int64_t most) const;
  [[nodiscard]] std::size_t index_among(std::span<const std::string_view> names) const;
  [[noreturn]] void fail() const;

  std::string_view text_;
  std::string_view name_;
};

/// The fields of an object.
class JsonFields {
 public:
  explicit JsonFields(JsonValue object);
  explicit JsonFields(const JsonText& object) : JsonFields(JsonValue(object.text())) {}

  [[nodiscard]] const JsonValue* find(std::string_view name) const;
  [[nodiscard]] const JsonValue& at(std::string_view name) const;
  /// Appends the object, byte for byte, but for one field.
  void write_without(std::string_view name, std::string& out) const;

 private:
  std::vector<JsonValue> fields_;
};

}  // namespace parlour
