#include "games/common/json_writer.hpp"

#include <algorithm>

namespace parlour {

void write_json_string(std::string& out, std::string_view text) {
  const bool is_plain = std::ranges::all_of(text, [](unsigned char letter) {
    return letter >= ' ' && letter <= '~' && letter != '"' && letter != '\\';
  });
  if (is_plain) {
    ((out += '"') += text) += '"';
  } else {
    out += Json(text).dump();
  }
}

void write_json_tree(std::string& out, const Json& json) {
  // Sides are written at every move, and `dump` is slow to start.
  if (json.is_string()) return write_json_string(out, json.get_ref<const std::string&>());
  if (json.type() == Json::value_t::number_integer) {
    return write_json(out, json.get<std::int64_t>());
  }
  out += json.is_null() ? "null" : json.dump();
}

JsonText JsonText::written(std::string text) {
  JsonText written;
  written.text_ = std::move(text);
  return written;
}

const Json& JsonText::tree() const& {
  if (!tree_) tree_ = std::make_shared<const Json>(Json::parse(text_));
  return *tree_;
}

JsonText JsonList::done() const {
  std::string text;
  text.reserve(items_.size() + 2);
  write_to(text);
  return JsonText::written(std::move(text));
}

JsonObject::JsonObject() {
  bytes_.reserve(500);
  fields_.reserve(16);
}

std::string_view JsonObject::key_of(const Field& field) const {
  return {bytes_.data() + field.start + 1, field.name_size};
}

std::string_view JsonObject::bytes_of(const Field& field) const {
  return {bytes_.data() + field.start, field.size};
}

std::size_t JsonObject::begin_field(std::string_view name) {
  const std::size_t start = bytes_.size();
  (((bytes_ += '"') += name) += '"') += ':';
  return start;
}

void JsonObject::end_field(std::size_t start, std::size_t name_size) {
  const Field field{start, bytes_.size() - start, name_size};
  const std::string_view key = key_of(field);
  if (fields_.empty() || key_of(fields_.back()) < key) return fields_.push_back(field);
  const auto place =
      std::ranges::lower_bound(fields_, key, {}, [&](const Field& one) { return key_of(one); });
  if (key_of(*place) == key) {
    *place = field;
  } else {
    fields_.insert(place, field);
  }
}

void JsonObject::copy_field(const JsonObject& other, const Field& field) {
  bytes_ += other.bytes_of(field);
  end_field(bytes_.size() - field.size, field.name_size);
}

void JsonObject::add_all(const JsonObject& other) {
  for (const Field& field : other.fields_) copy_field(other, field);
}

void JsonObject::add_changes(const JsonObject& before, const JsonObject& now) {
  auto old = before.fields_.begin();
  const auto end = before.fields_.end();
  for (const Field& field : now.fields_) {
    for (; old != end && before.key_of(*old) < now.key_of(field); ++old) {
      add(before.key_of(*old), nullptr);
    }
    const bool was_there = old != end && before.key_of(*old) == now.key_of(field);
    if (!was_there || before.bytes_of(*old) != now.bytes_of(field)) copy_field(now, field);
    if (was_there) ++old;
  }
  for (; old != end; ++old) add(before.key_of(*old), nullptr);
}

void JsonObject::write_to(std::string& out) const {
  out += '{';
  for (const Field& field : fields_) (out += bytes_of(field)) += ',';
  if (!fields_.empty()) out.pop_back();
  out += '}';
}

std::string JsonObject::text() const {
  std::string text;
  text.reserve(bytes_.size() + fields_.size() + 2);
  write_to(text);
  return text;
}

}  // namespace parlour
