// HTTP in front of the host: the guards, the web client's files, and the metrics.
#pragma once

#include <filesystem>

#include "fronts/server/guards.hpp"
#include "fronts/server/metrics.hpp"

namespace parlour {

struct SiteOptions {
  HostOptions host;
  Hosting hosting;
  std::filesystem::path client_folder;  ///< Empty for the client that is built in.
  std::string metrics_token;            ///< Without one there are no metrics.
};

class Site {
 public:
  Site(GameKinds kinds, SiteOptions options, World world);

  void handle(Request request, Respond respond);
  [[nodiscard]] Response reject(Rejection why) const;
  [[nodiscard]] HttpHandler handler();

 private:
  [[nodiscard]] Checked<Response> answer_here(const ApiRequest& asked, const Request& request);

  SiteOptions options_;
  Host host_;
  ResponseCounts responses_{};
};

}  // namespace parlour
