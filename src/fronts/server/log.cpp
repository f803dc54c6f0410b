#include "fronts/server/log.hpp"

#include <spdlog/sinks/stdout_sinks.h>
#include <spdlog/spdlog.h>

#include <mutex>

#include "base/strings.hpp"
#include "fronts/server/rate_limit.hpp"

namespace parlour {
namespace {

LogStyle log_style = LogStyle::troubles_only;

void write_line(spdlog::level::level_enum level, std::string_view event, const Json& fields) {
  static const auto logger = [] {
    auto made = spdlog::stderr_logger_mt("parlour");
    made->set_pattern(log_style == LogStyle::json
                          ? R"({"time":"%Y-%m-%dT%H:%M:%S.%eZ","level":"%l",%v})"
                          : "%Y-%m-%dT%H:%M:%S.%eZ %l %v",
                      spdlog::pattern_time_type::utc);
    return made;
  }();
  const bool json = log_style == LogStyle::json;
  std::string line = json ? R"("event":")" + std::string(event) + '"' : std::string(event);
  for (const auto& [name, value] : fields.get_ref<const Json::object_t&>()) {
    line += (json ? ",\"" + name + "\":" : ' ' + name + '=') + json_text(value);
  }
  logger->log(level, line);
}

const char* store_trouble_key(StoreError::Cause cause) {
  switch (cause) {
    case StoreError::Cause::full: return "server.disk_full";
    case StoreError::Cause::unwritable: return "server.store_read_only";
    case StoreError::Cause::unreachable: return "server.store_gone";
    case StoreError::Cause::uncertain: return "server.store_uncertain";
    default: return "server.store_failed";
  }
}

}  // namespace

void set_log_style(LogStyle style) {
  log_style = style;
}

void log_note(std::string_view event, const Json& fields) {
  if (log_style != LogStyle::troubles_only) write_line(spdlog::level::info, event, fields);
}

void log_trouble(std::string_view event, std::string_view cause, std::string_view table) {
  // A store that has gone fails every table each second, and the log must not fill the disk.
  static std::mutex mutex;
  static RateLimit lines(10, std::chrono::seconds(10));
  static std::map<std::string, int> left_out;
  const std::scoped_lock lock(mutex);
  const std::string kind(event);
  if (!lines.take(kind, std::chrono::floor<Millis>(std::chrono::system_clock::now()))) {
    ++left_out[kind];
    return;
  }
  Json fields = {{"cause", printable(cause, 400)}};
  if (!table.empty()) fields["table"] = printable(table, 64);
  if (const int count = std::exchange(left_out[kind], 0); count > 0) fields["left_out"] = count;
  write_line(spdlog::level::err, event, fields);
}

tl::unexpected<Refusal> store_trouble(const StoreError& error) {
  log_trouble("store_failed", error.what());
  return refuse(Fault::unavailable, store_trouble_key(error.cause));
}

}  // namespace parlour
