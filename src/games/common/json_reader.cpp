#include "games/common/json_reader.hpp"

#include <algorithm>
#include <limits>
#include <stdexcept>

#include "base/strings.hpp"

namespace parlour {
namespace {

/// Of the closing quote, or past the end if there is none.
std::size_t end_of_string(std::string_view text, std::size_t opening) {
  for (auto at = text.find('"', opening + 1); at != std::string_view::npos;) {
    const std::size_t backslashes = at - 1 - text.find_last_not_of('\\', at - 1);
    if (backslashes % 2 == 0) return at;
    at = text.find('"', at + 1);
  }
  return text.size();
}

/// Takes the first of some values with commas between them, and its comma.
std::string_view take_value(std::string_view& values) {
  std::size_t at = 0;
  for (int depth = 0; at < values.size() && (depth > 0 || values[at] != ','); ++at) {
    const char letter = values[at];
    if (letter == '"') at = end_of_string(values, at);
    if (letter == '[' || letter == '{') ++depth;
    if (letter == ']' || letter == '}') --depth;
  }
  if (at == 0 || at + 1 == values.size()) throw std::runtime_error("a value is missing");
  const std::string_view value = values.substr(0, at);
  values.remove_prefix(std::min(at + 1, values.size()));
  return value;
}

std::optional<std::string_view> between(char opening, std::string_view text, char closing) {
  if (text.size() < 2 || text.front() != opening || text.back() != closing) return std::nullopt;
  return text.substr(1, text.size() - 2);
}

}  // namespace

void JsonValue::fail() const {
  const std::string what = name_.empty() ? "it" : "“" + std::string(name_) + "”";
  throw std::runtime_error(what + " cannot be " + printable(text_));
}

std::vector<JsonValue> JsonValue::items() const {
  auto rest = between('[', text_, ']');
  if (!rest) fail();
  std::vector<JsonValue> items;
  if (!rest->empty()) items.reserve(4);
  while (!rest->empty()) items.emplace_back(take_value(*rest), name_);
  return items;
}

std::int64_t JsonValue::whole_number(std::int64_t least, std::int64_t most) const {
  std::int64_t number = 0;
  const auto [stop, error] = std::from_chars(text_.data(), text_.data() + text_.size(), number);
  if (error != std::errc() || stop != text_.data() + text_.size() || number < least ||
      number > most)
    fail();
  return number;
}

int JsonValue::within(int least, int most) const {
  return static_cast<int>(whole_number(least, most));
}

std::size_t JsonValue::index_among(std::span<const std::string_view> names) const {
  const auto found = std::ranges::find(names, between('"', text_, '"').value_or(""));
  if (found == names.end()) fail();
  return found - names.begin();
}

void JsonValue::read(bool& flag) const {
  flag = text_ == "true";
  if (!flag && text_ != "false") fail();
}

void JsonValue::read(int& number) const {
  number = within(std::numeric_limits<int>::min(), std::numeric_limits<int>::max());
}

void JsonValue::read(Millis& time) const {
  time = Millis(whole_number(0, std::int64_t{1} << 53));  // So that sums cannot overflow.
}

void JsonValue::read(std::string& text) const {
  const auto inside = between('"', text_, '"');
  if (!inside) fail();
  const bool has_escapes = inside->find('\\') != std::string_view::npos;
  text = has_escapes ? Json::parse(text_).get<std::string>() : std::string(*inside);
}

JsonFields::JsonFields(JsonValue object) {
  auto rest = between('{', object.text_, '}');
  if (!rest) object.fail();
  fields_.reserve(16);
  while (!rest->empty()) {
    const std::size_t name_end = end_of_string(*rest, 0);
    if (rest->front() != '"' || !rest->substr(name_end).starts_with("\":")) object.fail();
    const std::string_view name = rest->substr(1, name_end - 1);
    rest->remove_prefix(name_end + 2);
    fields_.emplace_back(take_value(*rest), name);
  }
}

const JsonValue* JsonFields::find(std::string_view name) const {
  const auto found = std::ranges::find(fields_, name, &JsonValue::name_);
  return found == fields_.end() ? nullptr : &*found;
}

const JsonValue& JsonFields::at(std::string_view name) const {
  const JsonValue* const value = find(name);
  if (value == nullptr) throw std::runtime_error("“" + std::string(name) + "” is missing");
  return *value;
}

void JsonFields::write_without(std::string_view name, std::string& out) const {
  const JsonValue* const left_out = find(name);
  out += '{';
  for (const JsonValue& field : fields_) {
    if (&field == left_out) continue;
    ((((out += '"') += field.name_) += "\":") += field.text_) += ',';
  }
  if (out.back() == ',') out.pop_back();
  out += '}';
}

}  // namespace parlour
