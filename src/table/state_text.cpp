#include "table/state_text.hpp"

#include "table/view.hpp"

namespace parlour {
namespace {

void add_field(std::string& object, const std::string& name, const std::string& text) {
  object.append(object.size() > 1 ? ",\"" : "\"").append(name).append("\":").append(text);
}

/// Both are in order of name.
void refresh(auto& kept, const Json& view, std::string& changes) {
  auto before = kept.begin();
  for (const auto& [name, value] : view.get_ref<const Json::object_t&>()) {
    for (; before != kept.end() && before->first < name; before = kept.erase(before)) {
      add_field(changes, before->first, "null");
    }
    if (before == kept.end() || before->first != name) before = kept.emplace(before, name, "");
    if (std::string text = value.dump(); text != before->second) {
      add_field(changes, name, before->second = std::move(text));
    }
    ++before;
  }
  for (; before != kept.end(); before = kept.erase(before)) {
    add_field(changes, before->first, "null");
  }
}

}  // namespace

std::string StateText::update(const TableState& state) {
  std::string changes = "{";
  if (version_ < state.last_but_for_steps) refresh(lasting_, lasting_view(state), changes);
  if (version_ < state.version()) refresh(moving_, moving_view(state), changes);
  version_ = state.version();
  return changes += '}';
}

std::string StateText::whole() const {
  std::string object = "{";
  for (const Texts* texts : {&lasting_, &moving_}) {
    for (const auto& [name, text] : *texts) add_field(object, name, text);
  }
  return object += '}';
}

}  // namespace parlour
