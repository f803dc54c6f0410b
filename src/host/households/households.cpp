#include "host/households/households.hpp"

namespace parlour {
namespace {

constexpr Millis kept_unused = std::chrono::minutes(30);
/// So that the first reading of a large household holds up no move for long.
constexpr std::int64_t game_bytes_at_once = 128 << 10;
constexpr int most_lost_races = 500;

}  // namespace

bool Households::is_folder_key(std::string_view token) const {
  const std::string& key = context_.options.key;
  return !key.empty() && hash_of_token(token) == hash_of_token(key);
}

Async<Checked<Member>> Households::member_with(std::string key) {
  const bool owns_folder = is_folder_key(key);
  const auto id = owns_folder ? std::string(folder_household) : household_of_key(key);
  if (!id) co_return refuse(Fault::no_token, "household.unknown_key");
  const auto found = co_await find(*id);
  if (!found) co_return pass_on(found);
  if (owns_folder) co_return Member(*found, "");
  const Device* device = (*found)->device_with(&Device::key_hash, hash_of_token(key));
  if (device == nullptr) co_return refuse(Fault::no_token, "household.unknown_key");
  co_return Member(*found, device->id);
}

Async<Checked<std::shared_ptr<const Household>>> Households::find(std::string id) {
  const auto kept = co_await catch_up(std::move(id));
  if (!kept) co_return pass_on(kept);
  co_return std::shared_ptr<const Household>(*kept, &(*kept)->household);
}

Async<Checked<std::shared_ptr<Households::Kept>>> Households::catch_up(std::string id) {
  forget_unused();
  std::shared_ptr<Kept>& place = kept_[id];
  if (!place) place = std::make_shared<Kept>(Kept{Household(id), GameList(context_.kinds)});
  const std::shared_ptr<Kept> kept = place;
  if (context_.is_shared || !kept->is_current) {
    const int changes = kept->changes;
    const EntryRange news{kept->household.collection(), kept->household.version()};
    const auto entries =
        co_await context_.store.use([&](Store& store) { return store.entries(news); });
    if (!entries) co_return pass_on(entries);
    kept->household.catch_up(*entries);
    kept->is_current = changes == kept->changes;
  }
  // Made-up keys must not fill the memory.
  if (kept->household.version() > 0) kept->last_use = context_.world.loop.steady_time();
  co_return kept;
}

void Households::forget_unused() {
  const Moment now = context_.world.loop.steady_time();
  if (now - last_sweep_ < std::chrono::seconds(1)) return;
  last_sweep_ = now;
  std::erase_if(kept_, [&](const auto& one) {
    const Kept& kept = *one.second;
    return one.second.use_count() == 1 &&
           (kept.household.version() == 0 || now - kept.last_use > kept_unused);
  });
}

Async<Checked<void>> Households::change(std::string id, Decide decide) {
  for (int lost = 0; lost < most_lost_races; ++lost) {
    const auto kept = co_await catch_up(id);
    if (!kept) co_return pass_on(kept);
    const Household& household = (*kept)->household;
    auto edit = decide(household);
    if (!edit || edit->members.empty()) co_return edit.map([](const HouseholdEdit&) {});

    std::vector<Put> puts{{household.collection(), std::move(edit->members), household.version()}};
    if (!edit->codes.empty()) puts.push_back({std::string(all_codes), std::move(edit->codes)});
    if (!edit->households.empty()) {
      puts.push_back({std::string(all_households), std::move(edit->households)});
    }
    const auto stored = co_await context_.store.use([&](Store& store) { return store.put(puts); });
    // Also after a failure, which may have been stored all the same.
    ++(*kept)->changes;
    (*kept)->is_current = false;
    if (!stored) co_return pass_on(stored);
    if (!*stored) continue;
    const auto read = co_await catch_up(id);
    co_return read.map([](const auto&) {});
  }
  co_return refuse(Fault::unavailable, "server.swamped");
}

Async<Checked<void>> Households::change(const Member& member, Decide decide) {
  return change(member.household().id(), [&member, decide = std::move(decide)](const auto& now) {
    return member.belongs() ? decide(now) : refuse(Fault::no_token, "household.unknown_key");
  });
}

Async<Checked<std::shared_ptr<GameList>>> Households::games(const Member& member) {
  // The member keeps it in memory.
  const std::shared_ptr<Kept> kept = kept_.at(member.household().id());
  for (bool has_more = true; has_more;) {
    const EntryRange range{games_collection(kept->household.id()), kept->games.version(), "",
                           game_bytes_at_once};
    auto news = co_await context_.store.use([&](Store& store) {
      std::vector<GameList::News> read;
      std::int64_t bytes = 0;
      for (const Entry& entry : store.entries(range)) {
        read.push_back({entry.sequence, entry.key, read_shared_game(entry)});
        bytes += std::ssize(entry.key) + std::ssize(entry.value);
      }
      has_more = bytes >= range.bytes;
      return read;
    });
    if (!news) co_return pass_on(news);
    kept->games.catch_up(std::move(*news), kept->household);
  }
  co_return std::shared_ptr<GameList>(kept, &kept->games);
}

void void_invitation(const std::string& key, const Invitation& invitation, HouseholdEdit& edit) {
  edit.members.push_back({key});
  edit.codes.push_back({invitation.code_hash});
}

}  // namespace parlour
