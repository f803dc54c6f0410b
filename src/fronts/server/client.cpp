#include "fronts/server/client.hpp"

#include <algorithm>
#include <fstream>
#include <sstream>

#include "base/embedded_file.hpp"
#include "base/split.hpp"
#include "base/strings.hpp"

namespace parlour {

std::span<const EmbeddedFile> client_files();

namespace {

std::optional<std::string> bytes_of_file(const std::string& name,
                                         const std::filesystem::path& folder) {
  if (folder.empty()) {
    const auto files = client_files();
    const auto found = std::ranges::find(files, name, &EmbeddedFile::name);
    if (found == files.end()) return std::nullopt;
    return std::string(found->bytes);
  }
  std::error_code unreadable;
  if (name.starts_with('/') || name.find("..") != std::string::npos ||
      name.find('\0') != std::string::npos ||
      !std::filesystem::is_regular_file(folder / name, unreadable)) {
    return std::nullopt;
  }
  std::ostringstream bytes;
  bytes << std::ifstream(folder / name, std::ios::binary).rdbuf();
  return bytes.str();
}

/// By RFC 9110, 12.5.3. Beast's own reader of such lists loses what follows a weight.
bool accepts_gzip(std::string_view accepted_encodings) {
  bool accepts_any = false;
  for (const std::string_view entry : split_at(',', accepted_encodings)) {
    const std::string coding = lower_case(trimmed(entry.substr(0, entry.find(';'))));
    const auto weight = entry.find('=');
    const bool wanted =
        weight == entry.npos || entry.find_first_not_of("0. \t", weight + 1) != entry.npos;
    if (coding == "gzip" || coding == "x-gzip") return wanted;
    if (coding == "*") accepts_any = wanted;
  }
  return accepts_any;
}

std::string content_type(const std::filesystem::path& name) {
  static const std::map<std::string, std::string> types{
      {".html", "text/html; charset=utf-8"},
      {".js", "text/javascript; charset=utf-8"},
      {".css", "text/css; charset=utf-8"},
      {".txt", "text/plain; charset=utf-8"},
      {".svg", "image/svg+xml"},
      {".png", "image/png"},
      {".woff2", "font/woff2"},
      {".json", "application/json"},
      {".webmanifest", "application/manifest+json"}};
  const auto found = types.find(name.extension());
  return found == types.end() ? "application/octet-stream" : found->second;
}

}  // namespace

Checked<Response> client_file(std::string_view path, std::string_view accepted_encodings,
                              const std::filesystem::path& folder, const std::string& under) {
  std::string name(path.substr(1));
  const bool hashed = name.starts_with("assets/");
  // The client reads its own routes from the address.
  if (!hashed && name.find('.') == std::string::npos) name = "index.html";

  Response response{
      .headers = {{"Content-Type", content_type(name)},
                  {"Cache-Control", hashed ? "public, max-age=31536000, immutable" : "no-cache"},
                  {"Vary", "Accept-Encoding"}}};
  const bool is_moved = name == "index.html" && !under.empty();
  auto bytes = accepts_gzip(accepted_encodings) && !is_moved ? bytes_of_file(name + ".gz", folder)
                                                             : std::nullopt;
  if (bytes) {
    response.headers["Content-Encoding"] = "gzip";
  } else {
    bytes = bytes_of_file(name, folder);
  }
  if (!bytes) return refuse(Fault::not_found, "server.no_route");
  response.body = std::move(*bytes);
  // The page names its first files from the root, and they find the rest beside themselves.
  for (std::size_t at = 0; is_moved && (at = response.body.find("=\"/", at)) != name.npos;) {
    response.body.insert(at += 2, under);
  }
  return response;
}

}  // namespace parlour
