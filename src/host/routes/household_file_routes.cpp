// The household's file, out and in. The work grows with the file, so it is done on workers.
#include "base/strings.hpp"
#include "host/households/people_changes.hpp"
#include "host/households/shares.hpp"
#include "host/people/moving_in.hpp"
#include "host/routes/household_routes.hpp"

namespace parlour {
namespace {

constexpr int most_waiting_files = 4;

Checked<FilePlace> read_file_place(const std::string& text) {
  const auto space = text.find(' ');
  const auto sequence = parse_long(text.substr(0, space));
  if (!sequence || space == std::string::npos) {
    return refuse(Fault::bad_request, "household.bad_after");
  }
  return FilePlace{text.substr(space + 1), *sequence};
}

struct Upload {
  std::string text;
  Json pin;
};

Checked<Upload> read_upload(std::string_view body) {
  // Parsed, a list of tiny values would take many times its bytes.
  if (!trimmed(body).starts_with('{')) return refuse(Fault::bad_request, "household.not_its_file");
  return parse_json(body, 1).and_then([](const Json& request) {
    Fields fields(request, "request", Fault::bad_request);
    fields.require("text");
    Upload upload{fields.text("text").value_or(""), fields.any("pin")};
    return fields.finish().map([&] { return std::move(upload); });
  });
}

/// By collection. Those of somebody who is not here are dropped, since they were deleted.
std::map<std::string, std::vector<Fact>> sorted_facts(const Household& household,
                                                      std::vector<FileContents::FactLine> lines) {
  std::map<std::string, std::vector<Fact>> facts;
  for (auto& [whose, section, fact] : lines) {
    const Person* person = household.person(whose);
    if (person == nullptr && !whose.empty()) continue;
    facts[person != nullptr ? person_facts(household.id(), person->id)
          : section.empty() ? own_facts(household.id())
                            : section_facts(household.id(), section)]
        .push_back(std::move(fact));
  }
  return facts;
}

Async<Checked<int>> take_facts(const Call& call, std::vector<FileContents::FactLine> lines) {
  int count = 0;
  const auto facts = sorted_facts(call.member->household(), std::move(lines));
  for (const auto& one : facts) {
    const auto merged = flattened(co_await call.context.store.use([&](Store& store) {
      return merge_facts(store, call.slots[0], one.first, one.second, {});
    }));
    if (!merged) co_return pass_on(merged);
    count += merged->new_count;
  }
  co_return count;
}

Json problems_view(std::vector<LineProblem> problems) {
  std::ranges::sort(problems, {}, &LineProblem::line);
  Json view = Json::array();
  for (const auto& [line, refusal] : problems) {
    view.push_back({{"line", line}, {"error", reply_for(refusal).at("error")}});
  }
  return view;
}

}  // namespace

AsyncResponse routes::export_household(const Call& call) {
  Fields fields(call.body, "request", Fault::bad_request);
  const auto after = fields.text("after");
  if (auto read = fields.finish(); !read) co_return pass_on(read);
  const auto place = after ? read_file_place(*after) : FilePlace();
  if (!place) co_return pass_on(place);
  if (call.member->owns_folder()) {
    const auto adopted = co_await adopt_old_games(call.context, call.tables, call.households);
    if (!adopted) co_return pass_on(adopted);
  }
  const std::string opening = after ? "" : file_opening(call.member->household());
  const Context& context = call.context;
  co_return co_await answer_on_worker(call, Lane::reading, most_waiting_readers, [&](const auto&) {
    const FilePart part = write_file_part(
        context.kinds, std::bind_front(&StoreQueue::borrow, &context.store), call.slots[0], *place);
    Json reply = {
        {"text", opening + part.text}, {"next", nullptr}, {"damaged", part.damaged_games}};
    if (part.next)
      reply["next"] = std::to_string(part.next->sequence) + " " + part.next->collection;
    return ok_response(std::move(reply));
  });
}

AsyncResponse routes::import_household(const Call& call) {
  Context& context = call.context;
  const World& world = context.world;
  const std::string& visitor = call.request.visitor;
  if (const auto admitted = admit_new_tables(call); !admitted) co_return pass_on(admitted);
  if (!world.workers.has_place(Lane::import, visitor, most_waiting_files)) {
    co_return refuse(Fault::too_many, "server.thinking");
  }
  const auto upload = co_await on_worker<Checked<Upload>>(
      world, Lane::import, visitor, [&](const auto&) { return read_upload(call.request.body); });
  if (!upload) co_return pass_on(upload);
  // A file can merge and delete people.
  const auto allowed = check_grown_up(context, *call.member, upload->pin);
  if (!allowed) co_return pass_on(allowed);
  const Moment now = context.time.now();
  auto file = co_await on_worker<Checked<FileContents>>(
      world, Lane::import, visitor,
      [&](const auto&) { return read_file_part(context.kinds, upload->text, now); });
  if (!file) co_return pass_on(file);

  const Households::Decide name_it = [&](const Household& household) {
    HouseholdDetails details = household.details();
    if (!details.name.empty() || file->name.empty()) return HouseholdEdit();
    details.name = file->name;
    return HouseholdEdit{{Household::entry_for(details)}};
  };
  const auto named = co_await call.households.change(*call.member, name_it);
  if (!named) co_return pass_on(named);
  const auto people = co_await take_people(context, call.households, *call.member, file->people);
  if (!people) co_return pass_on(people);
  const auto facts = co_await take_facts(call, std::move(file->facts));
  if (!facts) co_return pass_on(facts);

  const std::int64_t room = call.tables.room_for_more();
  MovedIn moved = co_await on_worker<MovedIn>(world, Lane::import, visitor, [&](const auto&) {
    return move_games_in(context.kinds, std::bind_front(&StoreQueue::borrow, &context.store),
                         call.slots[0], file->games, room, now);
  });
  for (const auto& [id, added] : moved.changed) call.tables.note_change(id, added);
  // A computer may be the next to play.
  for (const auto& game : file->games) {
    if (game.state.phase != Phase::over) call.tables.at(game.state.id)->wake();
  }
  moved.problems.insert(moved.problems.end(), file->problems.begin(), file->problems.end());
  co_return ok_response({{"people", *people},
                         {"facts", *facts},
                         {"games", moved.changed.size()},
                         {"problems", problems_view(std::move(moved.problems))}});
}

}  // namespace parlour
