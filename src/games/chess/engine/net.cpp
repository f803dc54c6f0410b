#include "games/chess/engine/net.hpp"

#include <cstdlib>
#include <optional>
#include <span>
#include <vector>

#include "base/embedded_file.hpp"

namespace parlour {
std::span<const EmbeddedFile> chess_net_files();
}

namespace parlour::chess {
namespace {

// After the mark come the version and the width as little-endian 16-bit words, then the weights.
// Each is a signed byte, or this byte and then a word. In version 1, each is just a word.
constexpr std::int8_t word_follows = -128;
constexpr std::string_view net_mark = "Parlour net\n";
constexpr int net_format_version = 2;

/// Version 1 has no inner values, and no relation from `army` on. With those weights left at zero,
/// such a net says just what it always did.
auto weights_of(auto& net, int version) {
  using Row = decltype(std::span(net.output_biases).first(0));
  std::vector<Row> rows{Row(net.input_weights).first(Net::inputs * net.width),
                        Row(net.hidden_biases).first(net.width),
                        Row(net.output_weights).first(Net::phases * 2 * net.width),
                        Row(net.output_biases)};
  const Row relations(net.relation_weights);
  if (version == 1) {
    for (const std::size_t side : {0, relation::per_side}) {
      rows.push_back(
          relations.subspan(side * Net::relation_width, relation::army * Net::relation_width));
    }
    return rows;
  }
  rows.insert(rows.end(),
              {relations, Row(net.inner_weights).first(Net::inner_width * 2 * net.width),
               Row(net.inner_biases), Row(net.inner_output_weights)});
  return rows;
}

std::int16_t take_word(std::string_view& bytes) {
  const auto word = static_cast<std::uint8_t>(bytes[0]) | static_cast<std::uint8_t>(bytes[1]) << 8;
  bytes.remove_prefix(2);
  return static_cast<std::int16_t>(word);
}

std::optional<std::int16_t> take_weight(std::string_view& bytes, int version) {
  if (version > 1 && !bytes.empty()) {
    const auto byte = static_cast<std::int8_t>(bytes[0]);
    bytes.remove_prefix(1);
    if (byte != word_follows) return byte;
  }
  return bytes.size() < 2 ? std::nullopt : std::optional(take_word(bytes));
}

void put_word(std::string& bytes, int word) {
  bytes += static_cast<char>(word & 0xff);
  bytes += static_cast<char>((word >> 8) & 0xff);
}

}  // namespace

std::variant<std::unique_ptr<Net>, std::string> read_net(std::string_view bytes) {
  if (!bytes.starts_with(net_mark) || bytes.size() < net_mark.size() + 4) return "it is not a net";
  bytes.remove_prefix(net_mark.size());
  const int version = take_word(bytes);
  if (version < 1 || version > net_format_version) {
    return "its format is version " + std::to_string(version) + ", which this Parlour cannot read";
  }
  auto net = std::make_unique<Net>();
  net->width = static_cast<std::uint16_t>(take_word(bytes));
  if (net->width < Net::relation_width || net->width > Net::greatest_width ||
      net->width % Net::width_step != 0) {
    return "no net has a width of " + std::to_string(net->width);
  }
  for (const auto weights : weights_of(*net, version)) {
    for (std::int16_t& weight : weights) {
      const auto taken = take_weight(bytes, version);
      if (!taken) return "it is cut short";
      weight = *taken;
    }
  }
  if (!bytes.empty()) return "it goes on after its last weight";
  const auto too_great = [](int weight) { return std::abs(weight) > Net::greatest_output_weight; };
  if (std::ranges::any_of(net->output_weights, too_great)) return "an output weight is too great";
  return net;
}

std::string write_net(const Net& net) {
  std::string bytes(net_mark);
  put_word(bytes, net_format_version);
  put_word(bytes, static_cast<int>(net.width));
  for (const auto weights : weights_of(net, net_format_version)) {
    for (const std::int16_t weight : weights) {
      const bool is_small = std::abs(weight) < -word_follows;
      bytes += static_cast<char>(is_small ? weight : word_follows);
      if (!is_small) put_word(bytes, weight);
    }
  }
  return bytes;
}

const Net& built_in_net() {
  static const auto net = std::get<0>(read_net(bytes_of(chess_net_files().front())));
  return *net;
}

}  // namespace parlour::chess
