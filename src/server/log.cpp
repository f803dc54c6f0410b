#include "server/log.hpp"

#include <spdlog/sinks/stdout_color_sinks.h>
#include <spdlog/spdlog.h>

#include "base/strings.hpp"

namespace parlour {

void log_trouble(std::string_view what, std::string_view cause) {
  static const auto logger = spdlog::stderr_color_mt("parlour");
  logger->log(spdlog::level::err, printable(what, 200) + ": " + printable(cause, 400));
}

tl::unexpected<Refusal> store_trouble(const StoreError& error) {
  log_trouble("The store failed", error.what());
  return refuse(Fault::unavailable, error.cause == StoreError::Cause::full ? "server.disk_full"
                                                                           : "server.store_failed");
}

}  // namespace parlour
