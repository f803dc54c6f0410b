#include "table/dice/fair_dice.hpp"

#include <algorithm>
#include <utility>

#include "base/platform_hashes.hpp"

namespace parlour {

std::string hash_of_seed(std::string_view seed) {
  return sha256(std::string("parlour seed|").append(seed));
}

std::string link_before(std::string_view link) {
  return sha256(std::string("parlour link|").append(link));
}

std::string SecretChain::link(int n) {
  constexpr int stride = 8;
  const int steps = chain_length - n;
  const int nearest = std::min(steps / stride, static_cast<int>(kept_.size()) - 1);
  std::string found = kept_.at(nearest);
  for (int step = nearest * stride + 1; step <= steps; ++step) {
    found = link_before(found);
    if (step % stride == 0) kept_.push_back(found);
  }
  return found;
}

std::vector<int> roll_dice(std::string_view table, std::string_view link, const Seeds& seeds,
                           int count) {
  std::string source = std::string("parlour roll|").append(table).append("|").append(link) + "|";
  std::string_view comma;
  for (const auto& [seat, seed] : seeds) {
    source.append(std::exchange(comma, ",")).append(std::to_string(seat)).append(":").append(seed);
  }
  constexpr int unbiased = 252;  // The largest multiple of six that a byte holds.
  std::vector<int> faces;
  for (int block = 0; std::ssize(faces) < count; ++block) {
    const std::string digest = sha256(source + "|" + std::to_string(block));
    for (std::size_t index = 0; index < digest.size() / 2 && std::ssize(faces) < count; ++index) {
      if (const int byte = digest_byte(digest, index); byte < unbiased)
        faces.push_back(byte % 6 + 1);
    }
  }
  return faces;
}

void DiceLedger::begin_chain(std::string commitment, int links) {
  ++chain;
  length = links;
  spent = 0;
  latest_link = std::move(commitment);
  seeds_closed = false;
  cut_short = false;
  unrevealed = std::exchange(next_hashes, {});
  seeds.clear();
}

void DiceLedger::reveal(int seat, std::string seed) {
  unrevealed.erase(seat);
  seeds[seat] = std::move(seed);
}

void DiceLedger::close_seeds() {
  seeds_closed = true;
  unrevealed.clear();
}

void DiceLedger::spend(std::string link) {
  ++spent;
  latest_link = std::move(link);
}

}  // namespace parlour
