#include <cassert>

#include "base/embedded_file.hpp"
#include "games/ludo/players/net/network.hpp"

namespace parlour {
std::span<const EmbeddedFile> ludo_weight_files();
}

namespace parlour::ludo::net {
namespace {

struct Unpacked {
  explicit Unpacked(Family family) {
    const std::string_view name = family_names[static_cast<std::size_t>(family)];
    [[maybe_unused]] const bool found =
        std::ranges::any_of(ludo_weight_files(), [&](const EmbeddedFile& file) {
          return file.name.starts_with(name) && read_network(bytes_of(file), network);
        });
    assert(found);
  }

  Network network;
};

template <Family family>
const Network& unpacked_once() {
  static const Unpacked unpacked(family);
  return unpacked.network;
}

}  // namespace

const Network& built_in(Family family) {
  constexpr std::array networks{
      unpacked_once<Family::globes_stars>, unpacked_once<Family::safe_squares>,
      unpacked_once<Family::plain>,        unpacked_once<Family::two_dice>,
      unpacked_once<Family::capture>,      unpacked_once<Family::more_arms>,
      unpacked_once<Family::classic>};
  return networks[static_cast<std::size_t>(family)]();
}

}  // namespace parlour::ludo::net
