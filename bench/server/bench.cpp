#include "bench.hpp"

#include <algorithm>

#include "base/platform_hashes.hpp"
#include "fronts/http_client/http_client.hpp"

namespace parlour::load {

DataFolder::DataFolder(const BenchFlags& flags)
    : path(std::filesystem::path(flags.folder) / ("bench-" + new_secret().substr(0, 8))),
      program_(flags.program) {
  create_directories(path);
}

DataFolder::~DataFolder() {
  std::error_code ignored;
  remove_all(path, ignored);
}

std::vector<std::string> DataFolder::serving(const std::string& database) const {
  // Every player here comes from one address.
  return {program_, "serve", "--port=0", "--max-requests-per-second=1000000",
          database.empty() ? "--data=" + path.string() : "--database=" + database};
}

double median(std::vector<double> samples) {
  std::ranges::sort(samples);
  return samples.at(samples.size() / 2);
}

double millis_to(const std::function<void()>& work) {
  const auto start = std::chrono::steady_clock::now();
  work();
  return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start)
      .count();
}

Json ask(int port, const std::string& method, const std::string& target, const Json& body,
         const std::string& token) {
  const auto reply = http_client::fetch({"127.0.0.1", port},
                                        {method, target, body.is_null() ? "" : body.dump(), token});
  if (!reply || reply->status >= 300) {
    throw std::runtime_error(target + ": " + (reply ? reply->body : reply.error()));
  }
  return Json::parse(reply->body, nullptr, false);
}

}  // namespace parlour::load
