#include "host/people/household_file.hpp"

#include "base/platform_text.hpp"
#include "base/strings.hpp"
#include "host/archive/stored_games.hpp"
#include "host/archive/table_id.hpp"
#include "table/view.hpp"

namespace parlour {
namespace {

constexpr std::string_view file_format = "parlour-household";
constexpr int file_format_version = 1;
constexpr std::size_t part_bytes = 2 << 20;
/// Of a household's entries for games, which are a small part of each record.
constexpr std::int64_t game_entry_bytes = 8 << 10;
constexpr std::int64_t fact_entry_bytes = 512 << 10;
constexpr std::size_t longest_section = 100;
/// A fact is as deep as a request let it be, and is a little way into its line.
constexpr int deepest_line = 40;

/// `whose` is what follows `facts_of` in the collection's name.
void write_facts(std::string_view whose, std::span<const Entry> entries, FilePart& part) {
  Json line = Json::object();
  if (const auto slash = whose.find('/'); slash != std::string_view::npos) {
    line[std::string(whose.substr(0, slash))] = whose.substr(slash + 1);
  }
  for (const Entry& entry : entries) {
    if (entry.value.empty()) continue;
    line["key"] = entry.key;
    part.text += R"({"fact":)" + joined_objects(json_text(line), entry.value) + "}\n";
  }
}

void write_games(GameKinds kinds, const WithStore& with_store, const std::string& household,
                 std::span<const Entry> entries, FilePart& part) {
  std::vector<LogPlace> starts;
  for (const Entry& entry : entries) {
    if (!entry.value.empty()) starts.push_back({entry.key});
  }
  std::vector<std::optional<StoredTable>> found;
  with_store([&](Store& store) { found = store.load_since(starts); });
  for (const auto& stored : found) {
    const auto table = table_in(kinds, stored);
    if (stored && !table) ++part.damaged_games;
    const Share* share = table ? table->secrets().share_of(household) : nullptr;
    if (share == nullptr) continue;
    Json game = {{"imported", table->state().imported}};
    for (int seat = 0; seat < table->state().seat_count(); ++seat) {
      game["seats"].push_back(share->seats.contains(seat) ? Json(share->seats.at(seat)) : Json());
    }
    const std::string record = R"({"record":)" + record_text(table->state()) + "}";
    part.text += R"({"game":)" + joined_objects(json_text(game), record) + "}\n";
  }
}

Checked<void> read_header(std::string_view line, FileContents& contents) {
  const Json header = parse_json(line).value_or(Json());
  if (!header.is_object() || header.value("format", Json()) != Json(file_format)) {
    return refuse(Fault::bad_request, "household.not_its_file");
  }
  if (const Json version = header.value("format_version", Json()); version != file_format_version) {
    const bool is_later = version.is_number() && version > file_format_version;
    return refuse(Fault::bad_request, is_later ? "household.later_file" : "household.not_its_file");
  }
  if (const Json name = header.value("name", Json()); name.is_string()) {
    contents.name = read_name(name.get<std::string>(), longest_imported_name).value_or("");
  }
  return {};
}

Checked<FileContents::FactLine> read_fact_line(const Json& written, Moment now) {
  Fields fields(written, "fact", Fault::bad_request);
  fields.require("at");
  const std::string key = fields.text("key").value_or("");
  FileContents::FactLine line{fields.text("person").value_or(""),
                              fields.text("section").value_or("")};
  const Json given = {{"at", fields.any("at")}, {"value", fields.any("value")}};
  if (auto read = fields.finish(); !read) return pass_on(read);
  if (printable(line.section, longest_section) != line.section) {
    return refuse(Fault::bad_request, "household.bad_key", {{"limit", longest_section}});
  }
  return read_fact(key, given).map([&](Fact fact) {
    line.fact = std::move(fact);
    line.fact.at = std::min(*line.fact.at, now);
    return std::move(line);
  });
}

Checked<Share> read_share(const Json& seats, const TableState& state) {
  Share share;
  for (int seat = 0; seat < std::min<int>(std::ssize(seats), state.seat_count()); ++seat) {
    if (seats[seat].is_null() || state.terms.seats[seat].kind != SeatKind::human) continue;
    Fields fields(seats[seat], "seat", Fault::bad_request);
    const Sitter& sitter =
        share.seats[seat] = {fields.text("person"), fields.flag("plays").value_or(false)};
    if (auto read = fields.finish(); !read) return pass_on(read);
    if (sitter.person && !sitter.person->empty() && !is_table_id(*sitter.person)) {
      return refuse(Fault::bad_request, "household.bad_id");
    }
  }
  return share;
}

Checked<void> read_game_line(GameKinds kinds, const Json& written, std::size_t number,
                             FileContents& contents) {
  Fields fields(written, "game", Fault::bad_request);
  fields.require("record");
  const bool imported = fields.flag("imported").value_or(false);
  const Json& seats = fields.list("seats");
  const Json& record = fields.any("record");
  return fields.finish()
      .and_then([&] { return game_in_record(kinds, record); })
      .and_then([&](TableState state) {
        state.imported = imported || !state.terms.source.empty();
        return read_share(seats, state).map([&](Share share) {
          contents.games.push_back({number, std::move(state), std::move(share)});
        });
      });
}

Checked<void> read_line(GameKinds kinds, const Json& line, std::size_t number, Moment now,
                        FileContents& contents) {
  if (line.contains("person")) {
    return read_person(line["person"]).map([&](Person person) {
      person.changed = std::min(person.changed, now);
      contents.people.push_back(std::move(person));
    });
  }
  if (line.contains("fact")) {
    return read_fact_line(line["fact"], now).map([&](FileContents::FactLine fact) {
      contents.facts.push_back(std::move(fact));
    });
  }
  if (line.contains("game")) return read_game_line(kinds, line["game"], number, contents);
  return refuse(Fault::bad_request, "household.odd_line");
}

}  // namespace

std::string file_opening(const Household& household) {
  std::string text = json_text({{"format", file_format},
                                {"format_version", file_format_version},
                                {"name", household.details().name}}) +
                     '\n';
  for (const auto& one : household.everyone()) {
    text += json_text({{"person", write_person(one.second)}}) + '\n';
  }
  return text;
}

FilePart write_file_part(GameKinds kinds, const WithStore& with_store, const std::string& household,
                         const FilePlace& after) {
  const std::string prefix = collections_of(household);
  std::vector<CollectionSize> collections;
  with_store([&](Store& store) { collections = store.collections(facts_of(household)); });
  collections.push_back({games_collection(household)});
  FilePart part;
  for (const CollectionSize& collection : collections) {
    const std::string name = collection.name.substr(prefix.size());
    if (name < after.collection) continue;
    const bool has_games = &collection == &collections.back();
    EntryRange range{collection.name, name == after.collection ? after.sequence : 0, "",
                     has_games ? game_entry_bytes : fact_entry_bytes};
    while (true) {
      if (part.text.size() >= part_bytes) {
        part.next = {name, range.after};
        return part;
      }
      std::vector<Entry> entries;
      with_store([&](Store& store) { entries = store.entries(range); });
      if (entries.empty()) break;
      range.after = entries.back().sequence;
      if (has_games) {
        write_games(kinds, with_store, household, entries, part);
      } else {
        write_facts(collection.name.substr(facts_of(household).size()), entries, part);
      }
    }
  }
  return part;
}

Checked<FileContents> read_file_part(GameKinds kinds, std::string_view text, Moment now) {
  if (text.starts_with(byte_order_mark)) text.remove_prefix(byte_order_mark.size());
  // JSON has no bare line end within a value, so either byte ends a line.
  const char line_end = text.find('\n') == std::string_view::npos ? '\r' : '\n';
  constexpr std::size_t most_problems = 1000;
  FileContents contents;
  bool has_header = false;
  for (std::size_t number = 1; !text.empty(); ++number) {
    const std::string_view line = text.substr(0, text.find(line_end));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    if (trimmed(line).empty()) continue;
    if (!std::exchange(has_header, true)) {
      if (auto read = read_header(line, contents); !read) return pass_on(read);
      continue;
    }
    const auto json = parse_json(line, deepest_line);
    // Two files may have been joined.
    if (json && json->contains("format") && read_header(line, contents)) continue;
    const auto read = json ? read_line(kinds, *json, number, now, contents)
                           : refuse(Fault::bad_request, "household.odd_line");
    if (!read) contents.problems.push_back({number, read.error()});
    if (contents.problems.size() > most_problems) {
      return refuse(Fault::bad_request, "household.spoilt_file");
    }
  }
  if (!has_header) return refuse(Fault::bad_request, "household.not_its_file");
  return contents;
}

}  // namespace parlour
