#include "host/people/person.hpp"

#include "host/archive/card.hpp"
#include "host/archive/table_id.hpp"
#include "host/people/facts.hpp"

namespace parlour {
namespace {

constexpr std::size_t most_other_names = 50;
constexpr std::size_t most_settings_bytes = 8 << 10;
constexpr std::size_t longest_language = 35;

bool is_language(std::string_view tag) {
  return tag.size() <= longest_language && std::ranges::all_of(tag, [](unsigned char letter) {
           return letter == '-' || (letter < 0x80 && std::isalnum(letter) != 0);
         });
}

Checked<void> read_own_name(const std::string& typed, int name_length, Person& person) {
  return read_name(typed, name_length).and_then([&](std::string name) -> Checked<void> {
    if (name_key(name).empty()) return refuse(Fault::bad_request, "household.no_name");
    // Games that know them by the old name stay theirs.
    const std::string former = std::exchange(person.name, std::move(name));
    person.add_other_name(former);
    return {};
  });
}

Checked<void> read_other_names(const Json& names, Person& person) {
  if (!names.is_array() || names.size() > most_other_names ||
      !std::all_of(names.begin(), names.end(), std::mem_fn(&Json::is_string))) {
    return refuse(Fault::bad_request, "household.bad_other_names", {{"limit", most_other_names}});
  }
  person.other_names.clear();
  for (const Json& typed : names) {
    const auto name = read_name(typed.get<std::string>(), longest_imported_name);
    if (!name) return pass_on(name);
    person.add_other_name(*name);
  }
  return {};
}

Checked<void> read_settings(const Json& settings, Person& person) {
  if (!settings.is_object()) return refuse(Fault::bad_request, "household.bad_settings");
  for (auto setting = settings.begin(); setting != settings.end(); ++setting) {
    person.settings[setting.key()] = *setting;
    if (setting->is_null()) person.settings.erase(setting.key());
  }
  if (json_text(person.settings).size() <= most_settings_bytes) return {};
  return refuse(Fault::too_large, "input.too_long", {{"limit", most_settings_bytes}});
}

Json own_fields(const Person& person) {
  return {{"id", person.id},
          {"name", person.name},
          {"face", person.face},
          {"language", person.language},
          {"settings", person.settings},
          {"other_names", person.other_names}};
}

}  // namespace

void Person::add_other_name(const std::string& other) {
  const std::string key = name_key(other);
  const auto is_same = [&](const std::string& known) { return name_key(known) == key; };
  if (key.empty() || is_same(name) || std::ranges::any_of(other_names, is_same)) return;
  if (other_names.size() < most_other_names) other_names.push_back(other);
}

Checked<void> read_changes(Fields& fields, int name_length, Person& person) {
  const auto name = fields.text("name");
  const auto face = read_face(fields.text("face").value_or(person.face));
  person.language = fields.text("language").value_or(person.language);
  const Json& settings = fields.any("settings");
  const Json& other_names = fields.any("other_names");
  Checked<void> read = fields.finish();
  if (read && !other_names.is_null()) read = read_other_names(other_names, person);
  if (read && name) read = read_own_name(*name, name_length, person);
  if (read && !settings.is_null()) read = read_settings(settings, person);
  if (!read) return read;
  if (!is_language(person.language)) return refuse(Fault::bad_request, "household.bad_language");
  return face.map([&](const std::string& chosen) { person.face = chosen; });
}

Json person_view(const Person& person) {
  Json view = own_fields(person);
  view["has_pin"] = !person.pin_hash.empty();
  return view;
}

Json write_person(const Person& person) {
  if (person.became) return {{"id", person.id}, {"became", *person.became}};
  Json written = own_fields(person);
  written["came"] = epoch_millis(person.came);
  written["changed"] = epoch_millis(person.changed);
  return written;
}

Checked<Person> read_person(const Json& written) {
  Fields fields(written, "person", Fault::bad_request);
  Person person{.id = fields.text("id").value_or(""), .became = fields.text("became")};
  if (!person.became) fields.require("name");
  person.came = read_moment(fields.any("came")).value_or(Moment());
  person.changed = read_moment(fields.any("changed")).value_or(Moment());
  return read_changes(fields, longest_imported_name, person).and_then([&]() -> Checked<Person> {
    if (!is_table_id(person.id)) return refuse(Fault::bad_request, "household.bad_id");
    return std::move(person);
  });
}

}  // namespace parlour
