#include "store/key_value/kept_collections.hpp"

namespace parlour::key_value {

std::string KeptCollections::key_of(const std::string& collection, const std::string& key,
                                    Place place) {
  return joined_parts(
      {"entry", collection, key, std::to_string(place.sequence), std::to_string(place.size)});
}

void KeptCollections::note(const Parts& key) {
  if (key.at(0) != "entry") return;
  const Place place{std::stoll(key.at(3)), std::stoll(key.at(4))};
  auto& [size, places] = all_[key[1]];
  places[key[2]] = place;
  size.name = key[1];
  size.version = std::max(size.version, place.sequence);
  size.count += place.size > 0 ? 1 : 0;
  size.bytes += std::ssize(key[2]) + place.size;
}

Entry KeptCollections::read(const Collection& collection, const std::string& key) const {
  const Place place = collection.places.at(key);
  return {key, values_.get(key_of(collection.size.name, key, place)), place.sequence};
}

std::vector<Entry> KeptCollections::entries(const EntryRange& range) const {
  const auto collection = all_.find(range.collection);
  if (collection == all_.end()) return {};
  std::map<std::int64_t, std::string> in_order;
  for (const auto& [key, place] : collection->second.places) {
    if (place.sequence > range.after && key.starts_with(range.prefix)) {
      in_order.emplace(place.sequence, key);
    }
  }
  std::vector<Entry> found;
  std::int64_t bytes = 0;
  for (const auto& [sequence, key] : in_order) {
    if (bytes >= range.bytes) break;
    bytes += std::ssize(key) + std::ssize(found.emplace_back(read(collection->second, key)).value);
  }
  return found;
}

std::vector<Entry> KeptCollections::find(std::string_view collection,
                                         std::span<const std::string> keys) const {
  const auto named = all_.find(collection);
  if (named == all_.end()) return {};
  std::vector<Entry> found;
  for (const std::string& key : keys) {
    if (named->second.places.contains(key)) found.push_back(read(named->second, key));
  }
  std::erase_if(found, [](const Entry& entry) { return entry.value.empty(); });
  return found;
}

std::vector<CollectionSize> KeptCollections::sizes(std::string_view prefix) const {
  std::vector<CollectionSize> found;
  for (const auto& [name, collection] : all_) {
    if (name.starts_with(prefix)) found.push_back(collection.size);
  }
  return found;
}

void KeptCollections::write(const std::string& name, const Entry& entry) {
  auto& [size, places] = all_[name];
  size.name = name;
  const auto [place, is_new] = places.try_emplace(entry.key);
  if (!is_new) values_.remove(key_of(name, entry.key, place->second));
  size.add(entry, is_new ? std::nullopt : std::optional(place->second.size));
  place->second = {size.version, std::ssize(entry.value)};
  values_.set(key_of(name, entry.key, place->second), entry.value);
}

bool KeptCollections::put(std::span<const Put> puts) {
  for (const Put& one : puts) {
    const auto found = all_.find(one.collection);
    const std::int64_t version = found == all_.end() ? 0 : found->second.size.version;
    if (one.after.value_or(version) != version) return false;
  }
  for (const Put& one : puts) {
    for (const Entry& entry : one.entries) write(one.collection, entry);
  }
  return true;
}

void KeptCollections::remove_entries_of(const std::string& key) {
  for (const auto& [name, collection] : all_) {
    const auto found = collection.places.find(key);
    if (found != collection.places.end() && found->second.size > 0) write(name, {key});
  }
}

void KeptCollections::erase(std::string_view prefix) {
  for (const CollectionSize& size : sizes(prefix)) {
    for (const auto& [key, place] : all_[size.name].places) {
      values_.remove(key_of(size.name, key, place));
    }
    all_.erase(size.name);
  }
}

}  // namespace parlour::key_value
