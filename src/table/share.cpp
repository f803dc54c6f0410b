#include "table/share.hpp"

namespace parlour {

void to_json(Json& json, const Sitter& sitter) {
  json = {{"plays", sitter.plays}};
  if (sitter.person) json["person"] = *sitter.person;
}

void from_json(const Json& json, Sitter& sitter) {
  json.at("plays").get_to(sitter.plays);
  if (json.contains("person")) sitter.person = json["person"].get<std::string>();
}

void to_json(Json& json, const Share& share) {
  json = {{"household", share.household}, {"hosts", share.hosts}, {"seats", share.seats}};
  if (!share.opener.empty()) json["opener"] = share.opener;
  if (share.is_adopted) json["adopted"] = true;
  if (share.has_left) json["left"] = true;
}

void from_json(const Json& json, Share& share) {
  json.at("household").get_to(share.household);
  json.at("hosts").get_to(share.hosts);
  json.at("seats").get_to(share.seats);
  share.opener = json.value("opener", "");
  share.is_adopted = json.value("adopted", false);
  share.has_left = json.value("left", false);
}

}  // namespace parlour
