#include "fronts/pocket/platform/browser.hpp"

#include <map>

#include "base/embedded_file.hpp"

extern "C" {
/// Gives the size of the result, or -1 if the function threw.
PARLOUR_IMPORTED("call") int browser_call(const char* call, std::size_t size);
PARLOUR_IMPORTED("take") void browser_take(char* room);
}

namespace parlour {

Parts pocket::call_browser(const Parts& call) {
  const std::string text = joined_parts(call);
  const int size = browser_call(text.data(), text.size());
  if (size < 0) throw std::runtime_error("the browser failed at " + call.front());
  return take_from_browser(size);
}

Parts pocket::take_from_browser(std::size_t size) {
  std::string text(size, '\0');
  browser_take(text.data());
  return split_parts(text);
}

std::string_view fetched_bytes(std::string_view name) {
  static std::map<std::string, std::string> fetched;
  std::string& bytes = fetched[std::string(name)];
  if (bytes.empty()) bytes = pocket::call_browser({"file", std::string(name)}).at(0);
  return bytes;
}

}  // namespace parlour
