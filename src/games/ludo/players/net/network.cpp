#include "games/ludo/players/net/network.hpp"

#include <ranges>

namespace parlour::ludo::net {
namespace {

constexpr std::string_view signature = "LudoNet\n";
using Heading = std::array<std::int16_t, 3>;
constexpr std::size_t heading_size = signature.size() + sizeof(Heading);
constexpr Heading heading{format_version, width, table::rows};

constexpr bool is_in_format_1(int row) {
  if (row < table::seat) return row - table::stack < stack_fact::count_in_format_1;
  return row >= table::own || (row - table::seat) % seat_fact::count < seat_fact::count_in_format_1;
}

constexpr Heading heading_of_format_1{
    1, width, std::ranges::count_if(std::views::iota(0, table::rows), is_in_format_1)};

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
  if (bytes.size() < heading_size || !bytes.starts_with(signature)) return false;
  auto take = [next = bytes.begin() + signature.size()]() mutable {
    const auto low = static_cast<std::uint8_t>(*next++);
    return static_cast<std::int16_t>(static_cast<std::uint8_t>(*next++) << 8 | low);
  };
  const Heading found{take(), take(), take()};
  if (found != heading && found != heading_of_format_1) return false;
  if (bytes.size() != heading_size + found.back() * sizeof(Row)) return false;
  for (int row = 0; row < table::rows; ++row) {
    const bool is_there = found == heading || is_in_format_1(row);
    for (std::int16_t& weight : network.rows[row]) weight = is_there ? take() : std::int16_t{0};
  }
  return true;
}

}  // namespace parlour::ludo::net
