#include "fronts/cli/shown_invitation.hpp"

#include "fronts/cli/notices.hpp"
#include "fronts/server/machine.hpp"

namespace parlour {
namespace {

constexpr Millis between_invitation_checks = std::chrono::seconds(20);
/// An invitation lasts an hour, so whoever has just read one has time to use it.
constexpr Millis shown_for = std::chrono::minutes(50);

}  // namespace

ShownInvitation::ShownInvitation(Loop& loop, Site& site, int port, std::string key)
    : loop_(loop), site_(site), port_(port), key_(std::move(key)) {
  check();
}

void ShownInvitation::check() {
  const bool has_moved = std::exchange(addresses_, lan_addresses()) != lan_addresses();
  if (code_.empty() || has_moved || loop_.wall_time() - shown_at_ > shown_for) return renew();
  ask("/api/v1/households/invitation", {{"code", code_}}, [this](const Json& answer) {
    if (answer.value("/error/code"_json_pointer, "") == "not_found") code_.clear();
  });
}

void ShownInvitation::renew() {
  ask("/api/v1/households/folder/invitations", Json::object(), [this](const Json& answer) {
    if (!answer.contains("link")) return;
    code_ = answer["code"];
    shown_at_ = loop_.wall_time();
    announce_family(answer["link"], code_);
  });
}

void ShownInvitation::ask(const std::string& path, const Json& body,
                          std::function<void(const Json&)> then) {
  Request request{"POST", path, {}, json_text(body), "127.0.0.1"};
  request.headers = {{"authorization", "Bearer " + key_},
                     {"host", "127.0.0.1:" + std::to_string(port_)}};
  site_.handle(std::move(request), [this, then = std::move(then)](const Response& response) {
    then(Json::parse(response.body));
    next_check_ = loop_.after(between_invitation_checks, [this] { check(); });
  });
}

}  // namespace parlour
