#include "fronts/server/site.hpp"

#include <boost/url/parse.hpp>

#include "base/strings.hpp"
#include "fronts/server/client.hpp"
#include "fronts/server/qr_code.hpp"

namespace parlour {
namespace {

Checked<Json> draw_qr_code(const Json& request, const std::stop_token& /*stop*/) {
  Fields fields(request, "request", Fault::bad_request);
  fields.require("text");
  const std::string text = fields.text("text").value_or("");
  if (auto read = fields.finish(); !read) return pass_on(read);
  if (text.size() > longest_qr_text) {
    return refuse(Fault::too_large, "input.too_long", {{"limit", longest_qr_text}});
  }
  return Json{{"rows", qr_rows(text)}};
}

HostOptions with_servers_own(HostOptions options) {
  options.services["qr"] = draw_qr_code;
  // Another device cannot follow a link to this machine's own name for itself.
  options.address_for = [addresses = options.addresses](const ApiRequest& request) {
    const auto url = boost::urls::parse_uri(request.address);
    const std::string host = url ? url->host() : "";
    const bool is_local = host == "localhost" || host == "[::1]" || host.starts_with("127.");
    const auto others = is_local ? addresses() : std::vector<std::string>();
    return others.empty() ? request.address : others.front();
  };
  return options;
}

/// It takes the request's body.
Checked<ApiRequest> read_request(Request& request, const Hosting& hosting) {
  if (auto ours = check_host_and_origin(request, hosting); !ours) return pass_on(ours);
  // Apart, since browsers leave characters in a query that no URL may have, and a page ignores it.
  const std::string_view target = request.target;
  const std::string_view path = target.substr(0, target.find('?'));
  const auto address = boost::urls::parse_origin_form(path);
  if (!address) return refuse(Fault::not_found, "server.no_route");
  ApiRequest asked{.method = request.method == "HEAD" ? "GET" : request.method,
                   .path = address->path(),
                   .body = std::move(request.body),
                   .visitor = visitor_address(request, hosting),
                   .wants_socket = request.wants_socket,
                   .is_crowded = request.is_crowded,
                   .abandoned = request.abandoned};
  // A browser's Origin has the scheme that a proxy hides.
  const std::string_view origin = request.header("origin");
  asked.address =
      origin.empty() ? "http://" + std::string(request.header("host")) : std::string(origin);
  asked.address += hosting.path;
  if (path != target && path.starts_with("/api/")) {
    const auto whole = boost::urls::parse_origin_form(target);
    if (!whole) return refuse(Fault::bad_request, "server.bad_query");
    for (const auto& pair : whole->params()) asked.query.emplace(pair.key, pair.value);
  }
  const auto words = split_on_spaces(request.header("authorization"));
  if (words.size() == 2 && lower_case(words[0]) == "bearer") asked.token = words[1];
  return asked;
}

}  // namespace

Site::Site(GameKinds kinds, SiteOptions options, World world)
    : options_(std::move(options)), host_(kinds, with_servers_own(options_.host), world) {}

void Site::handle(Request request, Respond respond) {
  const Respond guarded = [this, respond = std::move(respond),
                           host = std::string(request.header("host"))](Response response) {
    ++responses_.at(response.status / 100);
    add_security_headers(response, host);
    respond(std::move(response));
  };
  auto asked = read_request(request, options_.hosting);
  if (asked && (asked->path.starts_with("/api/") || asked->path == "/healthz")) {
    return host_.handle(std::move(*asked), guarded);
  }
  auto response =
      asked.and_then([&](const ApiRequest& read) { return answer_here(read, request); });
  guarded(response ? std::move(*response) : refusal_response(response.error()));
}

Checked<Response> Site::answer_here(const ApiRequest& asked, const Request& request) {
  if (auto admitted = host_.admit(asked.visitor); !admitted) return pass_on(admitted);
  if (asked.method != "GET") return wrong_method_response("GET");
  if (asked.path != "/metrics") {
    return client_file(asked.path, request.header("accept-encoding"), options_.client_folder,
                       options_.hosting.path);
  }
  if (options_.metrics_token.empty()) return refuse(Fault::not_found, "server.no_route");
  if (hash_of_token(asked.token.value_or("")) != hash_of_token(options_.metrics_token)) {
    return refuse(Fault::no_token, "server.no_metrics_token");
  }
  return metrics_response(host_, responses_);
}

Response Site::reject(Rejection why) const {
  const Limits& limits = options_.host.limits;
  Refusal refusal{Fault::bad_request, {"server.not_http"}};
  if (why == Rejection::too_many_connections) refusal = {Fault::too_many, {"server.crowded"}};
  if (why == Rejection::head_too_large) refusal = {Fault::too_large, {"server.long_head"}};
  if (why == Rejection::body_too_large) {
    refusal = {Fault::too_large, {"input.too_long", {{"limit", limits.body_bytes}}}};
  }
  if (why == Rejection::file_too_large) {
    refusal = {Fault::too_large, {"shelf.long_file", {{"limit", limits.import_bytes}}}};
  }
  Response response = refusal_response(refusal);
  add_security_headers(response, "");
  return response;
}

HttpHandler Site::handler() {
  return {std::bind_front(&Site::handle, this), std::bind_front(&Site::reject, this),
          std::bind_front(&Host::wind_down, &host_)};
}

}  // namespace parlour
