#include "games/common/words.hpp"

#include <atomic>
#include <functional>
#include <mutex>
#include <optional>
#include <stdexcept>
#include <vector>

#include "base/embedded_file.hpp"

namespace parlour {

std::span<const EmbeddedFile> catalogue_files();

namespace {

/// A file is parsed when one of its keys is first wanted. Parsing them all took half of a short
/// command's time.
const Json& english_with(const std::string& key) {
  struct Part {
    std::once_flag parsing;
    std::atomic<bool> is_parsed = false;
    Json entries;
  };
  static std::vector<Part> parts(catalogue_files().size());
  static const Json nothing = Json::object();
  for (const Part& part : parts) {
    if (part.is_parsed && part.entries.contains(key)) return part.entries;
  }
  const std::string heading = '"' + key + "\":";
  for (std::size_t index = 0; index < parts.size(); ++index) {
    const std::string_view text = catalogue_files()[index].bytes;
    if (text.find(heading) == std::string_view::npos) continue;
    Part& part = parts[index];
    std::call_once(part.parsing, [&] { part.entries = Json::parse(text); });
    part.is_parsed = true;
    if (part.entries.contains(key)) return part.entries;
  }
  return nothing;
}

/// Gives the entries among which a key is to be found.
using Catalogue = std::function<const Json&(const std::string& key)>;

std::out_of_range missing(const std::string& name) {
  return std::out_of_range("The words are missing: " + name);
}

const Json& look_up(const Json& object, const std::string& key) {
  const auto found = object.find(key);
  if (found == object.end()) throw missing(key);
  return *found;
}

std::string plain(const Json& value) {
  return value.is_string() ? value.get<std::string>() : value.dump();
}

/// A parameter, or by a path such as `why.key` or `path.length`, a part of one.
std::optional<Json> value_at(const Json& params, std::string_view path) {
  const std::size_t dot = path.find('.');
  if (params.is_array() && path == "length") return std::make_optional<Json>(params.size());
  const auto found = params.find(path.substr(0, dot));
  if (found == params.end()) return std::nullopt;
  if (dot == std::string_view::npos) return std::make_optional<Json>(*found);
  return value_at(*found, path.substr(dot + 1));
}

const std::string& chosen_form(const Json& entry, const Json& params) {
  if (entry.is_string()) return entry.get_ref<const std::string&>();
  const std::string by = plain(look_up(entry, "by"));
  const auto value = value_at(params, by);
  if (!value && !entry.contains("absent")) throw missing(by);
  if (!value) return chosen_form(entry["absent"], params);
  if (const auto exact = entry.find(plain(*value)); exact != entry.end()) {
    return chosen_form(*exact, params);
  }
  return chosen_form(look_up(entry, *value == 1 && entry.contains("one") ? "one" : "other"),
                     params);
}

std::string sentence_for(const Words& words, const Catalogue& catalogue);

std::string placed(const Json& value, const std::string& key, const Json& params,
                   const Catalogue& catalogue) {
  if (!value.is_array()) {
    if (key.empty()) return plain(value);
    return params.contains(key) ? plain(look_up(params[key], plain(value)))
                                : sentence_for({key, {{"value", value}}}, catalogue);
  }
  std::string list;
  for (std::size_t index = 0; index < value.size(); ++index) {
    if (index > 0) list += index + 1 == value.size() ? " and " : ", ";
    list += placed(value[index], key, params, catalogue);
  }
  return list;
}

std::string sentence_for(const Words& words, const Catalogue& catalogue) {
  std::string_view form = chosen_form(look_up(catalogue(words.key), words.key), words.params);
  std::string sentence;
  for (auto open = form.find('{'); open != std::string_view::npos; open = form.find('{')) {
    const auto close = form.find('}', open);
    const std::string slot(form.substr(open + 1, close - open - 1));
    const std::string name = slot.substr(0, slot.find(':'));
    const std::string key = slot.substr(std::min(name.size() + 1, slot.size()));
    const auto value = value_at(words.params, name);
    if (!value && !name.empty()) throw missing(name);
    sentence += form.substr(0, open);
    sentence += value ? placed(*value, key, words.params, catalogue)
                      : sentence_for({key, words.params}, catalogue);
    form.remove_prefix(close + 1);
  }
  return sentence.append(form);
}

}  // namespace

std::string say(const Words& words) {
  return sentence_for(words, english_with);
}

std::string say_if_any(const Words& words) {
  return english_with(words.key).contains(words.key) ? say(words) : "";
}

std::string say(const Words& words, const Json& catalogue) {
  return sentence_for(words, [&](const std::string&) -> const Json& { return catalogue; });
}

JsonObject json_of(const Words& words) {
  return JsonObject().add("key", words.key).add("params", words.params);
}

void to_json(Json& json, const Words& words) {
  json = {{"key", words.key}, {"params", words.params}};
}

void from_json(const Json& json, Words& words) {
  json.at("key").get_to(words.key);
  words.params = json.at("params");
}

}  // namespace parlour
