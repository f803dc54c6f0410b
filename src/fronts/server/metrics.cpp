#include "fronts/server/metrics.hpp"

#include <fmt/format.h>

#include "fronts/server/machine.hpp"

namespace parlour {
namespace {

class Exposition {
 public:
  void family(std::string_view name, std::string_view type, std::string_view help) {
    name_ = name;
    text += fmt::format("# HELP {0} {1}\n# TYPE {0} {2}\n", name, help, type);
  }
  void sample(std::string_view suffix, double value) {
    text += fmt::format("{}{} {}\n", name_, suffix, value);
  }
  void single(std::string_view name, std::string_view help, double value) {
    family(name, name.ends_with("_total") ? "counter" : "gauge", help);
    sample("", value);
  }

  std::string text;

 private:
  std::string_view name_;
};

void add_delays(Exposition& page, const Statistics& counted) {
  page.family("parlour_store_delay_seconds", "histogram", "From a change to its being on disk.");
  std::int64_t count = 0;
  for (std::size_t index = 0; index < Statistics::delay_bounds_ms.size(); ++index) {
    page.sample(fmt::format("_bucket{{le=\"{}\"}}", Statistics::delay_bounds_ms.at(index) / 1000.0),
                count += counted.delays.at(index));
  }
  page.sample("_bucket{le=\"+Inf\"}", count += counted.delays.back());
  page.sample("_sum", std::chrono::duration<double>(counted.total_delay).count());
  page.sample("_count", count);
}

}  // namespace

Response metrics_response(const Host& host, const ResponseCounts& responses) {
  const Statistics& counted = host.context().statistics;
  const Tables::Census census = host.tables().census();
  Exposition page;
  page.single("parlour_tables_stored", "Tables in the store.", census.stored);
  page.single("parlour_tables_in_memory", "Tables in this server's memory.", census.in_memory);
  page.single("parlour_sockets", "WebSockets at tables.", census.listeners);
  page.single("parlour_requests_waiting", "Requests waiting at tables.", counted.waiting);
  page.single("parlour_overloaded", "1 while new tables are refused.",
              host.tables().is_overloaded());
  page.single("parlour_events_total", "Events stored.", counted.events);
  page.single("parlour_commits_total", "Commits, each for many changes.",
              host.context().store.commits());
  page.single("parlour_lost_races_total", "Changes that another server got ahead of.",
              counted.lost_races);
  page.single("parlour_failed_changes_total", "Changes that the store failed.",
              counted.failed_changes);
  page.single("parlour_damaged_tables_total", "Times that a table was found damaged.",
              counted.damaged_tables);
  page.single("parlour_refused_tables_total", "New tables refused under load.",
              counted.refused_tables);
  page.family("parlour_responses_total", "counter", "HTTP responses.");
  for (int digit = 2; digit <= 5; ++digit) {
    page.sample(fmt::format("{{status=\"{}xx\"}}", digit), responses.at(digit));
  }
  add_delays(page, counted);
  page.single("process_resident_memory_bytes", "Resident memory.", resident_bytes());
  return {
      200,
      {{"Content-Type", "text/plain; version=0.0.4; charset=utf-8"}, {"Cache-Control", "no-store"}},
      std::move(page.text)};
}

}  // namespace parlour
