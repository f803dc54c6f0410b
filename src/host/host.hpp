// The application: requests in, and responses, events and jobs out. A front gives it its world.
#pragma once

#include "host/reviews/reviews.hpp"
#include "host/routes/route_table.hpp"

namespace parlour {

class Host {
 public:
  /// Throws `StoreError` if the store cannot be read.
  Host(GameKinds kinds, HostOptions options, World world);
  Host(const Host&) = delete;
  Host& operator=(const Host&) = delete;
  ~Host() { context_.background.abandon_all(); }

  /// Counts a request against its visitor. The front calls it for those that it answers itself.
  [[nodiscard]] Checked<void> admit(const std::string& visitor);
  void handle(ApiRequest request, Respond respond);
  /// Takes no more requests, and calls `done` once those under way are stored and answered.
  void wind_down(Loop::Callback done);

  [[nodiscard]] const Context& context() const { return context_; }
  [[nodiscard]] const Tables& tables() const { return tables_; }

 private:
  AsyncResponse route(ApiRequest request);
  Async<void> answer(ApiRequest request, Respond respond);

  Context context_;
  Tables tables_;
  Households households_;
  Reviews reviews_;
  std::vector<Route> routes_;
};

/// Such routes read their bodies for themselves.
[[nodiscard]] bool takes_long_body(std::string_view path);

}  // namespace parlour
