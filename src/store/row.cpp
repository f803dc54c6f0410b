#include "store/row.hpp"

#include <zstd.h>

#include <boost/crc.hpp>
#include <charconv>

namespace parlour {
namespace {

/// A size above this in a frame's header is damage, and must not be allocated.
constexpr std::size_t longest_pack = 1 << 30;

class Checksum {
 public:
  Checksum& operator<<(std::int64_t number) {
    for (int shift = 0; shift < 64; shift += 8) {
      crc_.process_byte(static_cast<unsigned char>(number >> shift));
    }
    return *this;
  }
  Checksum& operator<<(std::string_view text) {
    crc_.process_bytes(text.data(), text.size());
    return *this << std::ssize(text);
  }
  [[nodiscard]] std::int64_t value() const { return crc_.checksum(); }

 private:
  boost::crc_32_type crc_;
};

// A pack is each event and then its request, which may be empty, as "LENGTH:BYTES".
void put_field(std::string& text, std::string_view field) {
  text.append(std::to_string(field.size())).append(1, ':').append(field);
}

std::string_view take_field(std::string_view& text) {
  std::size_t size = 0;
  const char* colon = std::from_chars(text.data(), text.data() + text.size(), size).ptr;
  text.remove_prefix(std::min<std::size_t>(colon - text.data() + 1, text.size()));
  const std::string_view field = text.substr(0, size);
  text.remove_prefix(field.size());
  return field;
}

}  // namespace

std::int64_t secrets_checksum(std::string_view id, std::string_view secrets) {
  return (Checksum() << id << secrets).value();
}

std::int64_t entry_checksum(std::string_view collection, const Entry& entry) {
  return (Checksum() << collection << entry.key << entry.value).value();
}

std::vector<Put> puts_of(Collections collections) {
  std::vector<Put> puts;
  for (auto& [name, entries] : collections) puts.push_back({name, std::move(entries)});
  return puts;
}

std::int64_t position_checksum(std::string_view id, int version, const Summary& summary) {
  return (Checksum() << id << version << epoch_millis(summary.latest)
                     << epoch_millis(summary.deadline.value_or(Moment())) << summary.position)
      .value();
}

Checksums checksums_of(std::string_view id, int version, const Summary& summary,
                       std::string_view secrets) {
  Checksum card;
  card << id << summary.game << summary.code << static_cast<int>(summary.standing)
       << (summary.begun ? 1 : 0) << joined_names(summary.names) << summary.card;
  return {secrets_checksum(id, secrets), card.value(), position_checksum(id, version, summary)};
}

Listed listed_of(WholeTable table) {
  return {std::move(table.id), table.summary.latest, std::move(table.summary.card),
          std::move(table.stored.secrets), std::move(table.summary.position)};
}

std::string joined_names(const std::set<std::string>& names) {
  std::string joined(1, '\0');
  for (const std::string& name : names) joined.append(name).push_back('\0');
  return joined;
}

std::set<std::string> split_names(std::string_view joined) {
  std::set<std::string> names;
  for (std::size_t end = 0; (end = joined.find('\0')) != std::string_view::npos;) {
    if (end > 0) names.emplace(joined.substr(0, end));
    joined.remove_prefix(end + 1);
  }
  return names;
}

std::string pack_events(std::span<const std::string> events,
                        const std::map<std::string, int>& requests) {
  std::vector<std::string_view> answered(events.size());
  for (const auto& [request, number] : requests) {
    if (number >= 1 && number <= std::ssize(events)) answered[number - 1] = request;
  }
  std::string text;
  for (std::size_t index = 0; index < events.size(); ++index) {
    put_field(text, events[index]);
    put_field(text, answered[index]);
  }
  thread_local const std::shared_ptr<ZSTD_CCtx> context(ZSTD_createCCtx(), ZSTD_freeCCtx);
  ZSTD_CCtx_setParameter(context.get(), ZSTD_c_compressionLevel, 1);
  ZSTD_CCtx_setParameter(context.get(), ZSTD_c_checksumFlag, 1);
  std::string pack(ZSTD_compressBound(text.size()), '\0');
  const std::size_t size =
      ZSTD_compress2(context.get(), pack.data(), pack.size(), text.data(), text.size());
  if (ZSTD_isError(size) != 0) throw StoreError(StoreError::Cause::other, ZSTD_getErrorName(size));
  pack.resize(size);
  return pack;
}

void unpack_events(std::string_view pack, int after, StoredTable& into) {
  const auto size = ZSTD_getFrameContentSize(pack.data(), pack.size());
  if (size > longest_pack) return;
  std::string text(size, '\0');
  if (ZSTD_decompress(text.data(), text.size(), pack.data(), pack.size()) != size) return;
  std::string_view rest = text;
  for (int number = 1; !rest.empty(); ++number) {
    const std::string_view event = take_field(rest);
    const std::string_view request = take_field(rest);
    if (number <= after) continue;
    into.events.emplace_back(event);
    if (!request.empty()) into.requests[std::string(request)] = number;
  }
}

}  // namespace parlour
