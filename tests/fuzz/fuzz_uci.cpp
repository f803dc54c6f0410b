// Any line is a request or a printable fault, and leaves limits and settings that can be used.
#include "base/strings.hpp"
#include "games/chess/uci/task.hpp"
#include "require.hpp"

namespace {

using namespace parlour::chess;
using parlour::fuzzing::require;

void require_printable(const std::string& fault) {
  require(parlour::printable(fault, 300) == fault, "a fault is one short line");
}

void try_go(const uci::Go& go) {
  for (const Colour colour : colours) {
    const SearchLimits limits = uci::limits_for(go, colour, {});
    require(limits.depth.value_or(1) >= 1 && limits.depth.value_or(1) <= most_plies, "a depth");
    require(limits.nodes.value_or(1) >= 1 && limits.mate.value_or(1) >= 1, "nodes and mate");
    require(!limits.clock || abs(limits.clock->remaining) <= uci::longest_time, "a time");
  }
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const uci::Request request = uci::read_request(parlour::fuzzing::as_text(data, size));
  require_printable(request.fault);
  if (const auto* go = std::get_if<uci::Go>(&request.command)) try_go(*go);
  if (const auto* option = std::get_if<uci::SetOption>(&request.command)) {
    uci::Settings settings;
    require_printable(uci::apply_option(*option, settings));
    require(settings.hash_megabytes >= 1 && settings.threads >= 1 && settings.lines >= 1,
            "settings stay in range");
  }
  return 0;
}
