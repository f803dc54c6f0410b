#include "fronts/server/log.hpp"

#include <fmt/chrono.h>

#include <cstdio>

#include "base/strings.hpp"

namespace parlour {

void ErrorStreamLog::write(std::string_view level, std::string_view event,
                           const Json& fields) const {
  const auto now = epoch_millis(std::chrono::floor<Millis>(std::chrono::system_clock::now()));
  const std::string time = fmt::format("{:%FT%T}.{:03}Z", fmt::gmtime(now / 1000), now % 1000);
  const bool json = style_ == Style::json;
  std::string line =
      json ? fmt::format(R"({{"time":"{}","level":"{}","event":"{}")", time, level, event)
           : fmt::format("{} {} {}", time, level, event);
  for (const auto& [name, value] : fields.get_ref<const Json::object_t&>()) {
    line += (json ? ",\"" + name + "\":" : ' ' + name + '=') + json_text(value);
  }
  std::fputs(line.append(json ? "}\n" : "\n").c_str(), stderr);
}

void ErrorStreamLog::note(std::string_view event, const Json& fields) {
  if (style_ != Style::troubles_only) write("info", event, fields);
}

void ErrorStreamLog::trouble(std::string_view event, std::string_view cause,
                             std::string_view table) {
  const std::string kind(event);
  const auto steady = std::chrono::steady_clock::now().time_since_epoch();
  if (!lines_.take(kind, Moment(std::chrono::floor<Millis>(steady)))) {
    ++left_out_[kind];
    return;
  }
  Json fields = {{"cause", printable(cause, 400)}};
  if (!table.empty()) fields["table"] = printable(table, 64);
  if (const int count = std::exchange(left_out_[kind], 0); count > 0) fields["left_out"] = count;
  write("error", event, fields);
}

}  // namespace parlour
