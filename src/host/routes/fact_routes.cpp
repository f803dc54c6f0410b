// A person's facts, or with no person in the path the household's own.
#include "host/people/facts.hpp"
#include "host/routes/household_routes.hpp"

namespace parlour {
namespace {

constexpr std::int64_t fact_page_bytes = 1 << 20;
constexpr std::size_t most_facts_at_once = 10'000;
constexpr std::size_t most_progress_bytes = 32 << 20;

std::string facts_meant(const Call& call) {
  const std::string& household = call.slots[0];
  return call.slots.size() > 1 ? person_facts(household, call.slots[1]) : own_facts(household);
}

Response facts_response(const Json& more, std::string_view name, const std::string& text) {
  std::string reply = json_text(more);
  reply.back() = ',';
  return json_text_response(reply.append("\"").append(name).append("\":" + text + "}"));
}

}  // namespace

AsyncResponse routes::read_facts(const Call& call) {
  const auto after = query_number(call.request, "after", 0);
  if (!after) co_return pass_on(after);
  const EntryRange range{facts_meant(call), *after, call.request.asked("prefix"), fact_page_bytes};
  co_return co_await call.context.store.use([&](Store& store) {
    const auto entries = store.entries(range);
    std::int64_t bytes = 0;
    for (const Entry& entry : entries) bytes += std::ssize(entry.key) + std::ssize(entry.value);
    const std::int64_t version = entries.empty() ? range.after : entries.back().sequence;
    return facts_response({{"ok", true}, {"version", version}, {"more", bytes >= range.bytes}},
                          "facts", facts_text(entries));
  });
}

AsyncResponse routes::write_facts(const Call& call) {
  Fields fields(call.body, "request", Fault::bad_request);
  const Json& given = fields.any("facts");
  if (auto read = fields.finish(); !read) co_return pass_on(read);
  if (!given.is_object() || given.size() > most_facts_at_once) {
    co_return refuse(Fault::bad_request, "household.bad_facts", {{"limit", most_facts_at_once}});
  }
  const Moment now = call.context.time.now();
  std::vector<Fact> facts;
  for (auto one = given.begin(); one != given.end(); ++one) {
    auto fact = read_fact(one.key(), *one);
    if (!fact) co_return pass_on(fact);
    // A device whose clock is fast must not win for ever.
    if (fact->at > now) fact->at.reset();
    facts.push_back(std::move(*fact));
  }
  const std::string collection = facts_meant(call);
  const auto merged = co_await call.context.store.use(
      [&](Store& store) { return merge_facts(store, call.slots[0], collection, facts, now); });
  co_return flattened(merged).map([](const MergedFacts& stored) {
    return facts_response({{"ok", true}}, "facts", facts_text(stored.standing));
  });
}

AsyncResponse routes::show_progress(const Call& call) {
  std::vector<std::string> people;
  for (const Person* person : call.member->household().people()) {
    if (call.member->acting_as(person->id)) people.push_back(person->id);
  }
  std::string text;
  for (const std::string& person : people) {
    const EntryRange range{person_facts(call.slots[0], person), 0, call.request.asked("prefix"),
                           most_progress_bytes};
    const auto facts = co_await call.context.store.use([&](Store& store) {
      auto entries = store.entries(range);
      std::erase_if(entries, [](const Entry& entry) {
        return entry.value.empty() || fact_in(entry).value == "null";
      });
      return facts_text(entries);
    });
    if (!facts) co_return pass_on(facts);
    text.append(text.empty() ? "\"" : ",\"").append(person).append("\":").append(*facts);
    if (text.size() >= most_progress_bytes) {
      co_return refuse(Fault::too_large, "household.too_much_progress");
    }
  }
  co_return facts_response({{"ok", true}}, "people", "{" + text + "}");
}

}  // namespace parlour
