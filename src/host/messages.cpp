#include "host/messages.hpp"

#include "base/strings.hpp"

namespace parlour {

Checked<std::int64_t> query_number(const ApiRequest& request, const std::string& name,
                                   std::int64_t usual) {
  const std::string text = request.asked(name);
  if (text.empty()) return usual;
  if (const auto number = parse_long(text)) return *number;
  return refuse(Fault::bad_request, "server.bad_number", {{"name", name}});
}

int status_of(Fault fault) {
  switch (fault) {
    case Fault::bad_request:
    case Fault::bad_rules:
    case Fault::bad_position: return 400;
    case Fault::no_token: return 401;
    case Fault::forbidden: return 403;
    case Fault::not_found: return 404;
    case Fault::wrong_method: return 405;
    case Fault::stale_version: return 409;
    case Fault::too_large: return 413;
    case Fault::illegal_action:
    case Fault::ambiguous_action:
    case Fault::game_over: return 422;
    case Fault::too_many: return 429;
    case Fault::unavailable: break;
  }
  return 503;
}

Response json_text_response(std::string text, int status) {
  return {status,
          {{"Content-Type", "application/json"}, {"Cache-Control", "no-store"}},
          std::move(text) + '\n'};
}

Response json_response(const Json& body, int status) {
  return json_text_response(json_text(body), status);
}

Response ok_response(Json body, int status) {
  body["ok"] = true;
  return json_response(body, status);
}

Response refusal_response(const Refusal& refusal) {
  Response response = json_response(reply_for(refusal), status_of(refusal.fault));
  if (refusal.fault == Fault::no_token) response.headers["WWW-Authenticate"] = "Bearer";
  if (refusal.fault == Fault::too_many || refusal.fault == Fault::unavailable) {
    response.headers["Retry-After"] = "1";
  }
  return response;
}

Response wrong_method_response(const std::string& allowed) {
  Response response =
      refusal_response({Fault::wrong_method, {"server.wrong_method", {{"method", allowed}}}});
  response.headers["Allow"] = allowed;
  return response;
}

Response download_response(std::string text, const std::string& file_name) {
  return {200,
          {{"Content-Type",
            file_name.ends_with(".json") ? "application/json" : "text/plain; charset=utf-8"},
           {"Content-Disposition", "attachment; filename=\"" + file_name + "\""},
           {"Cache-Control", "no-store"}},
          std::move(text)};
}

}  // namespace parlour
