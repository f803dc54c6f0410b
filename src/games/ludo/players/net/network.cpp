#include "games/ludo/players/net/network.hpp"

namespace parlour::ludo::net {
namespace {

constexpr std::string_view signature = "LudoNet\n";
constexpr std::array<std::int16_t, 3> heading{format_version, width, table::rows};
constexpr std::size_t file_size = signature.size() + sizeof(heading) + sizeof(Network);

}  // namespace

std::string write_network(const Network& network) {
  std::string bytes(signature);
  const auto put = [&](std::int16_t number) {
    bytes.push_back(static_cast<char>(number));
    bytes.push_back(static_cast<char>(number >> 8));
  };
  std::ranges::for_each(heading, put);
  for (const Row& row : network.rows) std::ranges::for_each(row, put);
  return bytes;
}

bool read_network(std::string_view bytes, Network& network) {
  if (bytes.size() != file_size || !bytes.starts_with(signature)) return false;
  auto take = [next = bytes.begin() + signature.size()]() mutable {
    const auto low = static_cast<std::uint8_t>(*next++);
    return static_cast<std::int16_t>(static_cast<std::uint8_t>(*next++) << 8 | low);
  };
  for (const std::int16_t expected : heading) {
    if (take() != expected) return false;
  }
  for (Row& row : network.rows) {
    for (std::int16_t& weight : row) weight = take();
  }
  return true;
}

}  // namespace parlour::ludo::net
