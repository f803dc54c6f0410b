// A record is refused in words, or else it opens as a stored game does and reads back the same.
#include "game/fields.hpp"
#include "registry/registry.hpp"
#include "require.hpp"
#include "shelf/card.hpp"
#include "shelf/export.hpp"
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
  record.update(record_summary(replay(all_games(), log)));
} catch (const std::exception&) {
  return;
}

}  // namespace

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
