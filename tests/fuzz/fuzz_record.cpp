// A record is refused in words, or else it opens as a stored game does and reads back the same.
#include <random>

#include "games/common/fields.hpp"
#include "games/registry/registry.hpp"
#include "host/archive/card.hpp"
#include "host/archive/export.hpp"
#include "require.hpp"
#include "table/verify.hpp"
#include "table/view.hpp"

namespace {

using namespace parlour;

/// A forger can work out the hashes and the summary, which a fuzzer never would.
void forge(Json& record) try {
  std::string hash;
  std::vector<std::string> log;
  for (Json& event : record.at("events")) {
    event["hash"] = hash = hash_of_event(hash, event);
    log.push_back(event.dump());
  }
  // As a damaged store is read, with no check but the hashes.
  record.update(record_summary(replay(all_games(), log)).tree());
} catch (const std::exception&) {
  return;
}

/// Changes one part of it, for another of its parts or for an awkward value.
void meddle(Json& json, std::minstd_rand& random) {
  static const Json awkward = Json::parse(
      R"([null, true, "", [], {}, -1, 0, 1, 2, 7, 57, 101, 2147483647, -2147483648, 9e18, 1e300])");
  std::vector<Json*> parts{&json};
  for (std::size_t index = 0; index < parts.size(); ++index) {
    if (!parts[index]->is_structured()) continue;
    for (Json& part : *parts[index]) parts.push_back(&part);
  }
  Json& part = *parts[random() % parts.size()];
  Json other =
      random() % 2 == 0 ? awkward[random() % awkward.size()] : *parts[random() % parts.size()];
  if (part.is_structured() && !part.empty() && random() % 2 == 0) {
    part.erase(std::next(part.begin(), static_cast<std::ptrdiff_t>(random() % part.size())));
  } else if (part.is_array()) {
    part.push_back(std::move(other));
  } else {
    part = std::move(other);
  }
}

}  // namespace

extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t most);

// Changing bytes seldom leaves JSON, so half the changes are made to its tree.
extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size,
                                               std::size_t most, unsigned seed) {
  std::minstd_rand random(seed);
  auto record = random() % 2 == 0 ? parse_json(fuzzing::as_text(data, size)) : Checked<Json>();
  if (!record || !record->contains("events")) return LLVMFuzzerMutate(data, size, most);
  meddle((*record)["events"], random);
  const std::string text = record->dump();
  if (text.size() > most) return size;
  std::ranges::copy(text, data);
  return text.size();
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  auto record = parse_json(fuzzing::as_text(data, size));
  if (!record) return -1;
  forge(*record);
  for (const Scrutiny scrutiny : {Scrutiny::usual, Scrutiny::for_import}) {
    const auto verified = verify(all_games(), *record, scrutiny);
    if (!verified) {
      fuzzing::require(!say(verified.error().reason).empty(), "a refusal has words");
      continue;
    }
    if (scrutiny == Scrutiny::usual) continue;
    const TableState state = replay(all_games(), verified->state->log);
    fuzzing::require(whole_view(state) == whole_view(*verified->state), "it reads back the same");
    (void)summary_of(state);
    for (const auto& format : export_formats(all_games())) (void)export_game(state, format);
  }
  return 0;
}
