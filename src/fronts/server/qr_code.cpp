#include "fronts/server/qr_code.hpp"

#include <array>
#include <qrcodegen/qrcodegen.hpp>

namespace parlour {
namespace {

qrcodegen::QrCode qr_code_of(const std::string& text) {
  return qrcodegen::QrCode::encodeText(text.c_str(), qrcodegen::QrCode::Ecc::LOW);
}

}  // namespace

std::vector<std::string> qr_rows(const std::string& text) {
  const auto code = qr_code_of(text);
  std::vector<std::string> rows(code.getSize());
  for (int y = 0; y < code.getSize(); ++y) {
    for (int x = 0; x < code.getSize(); ++x) rows[y] += code.getModule(x, y) ? '1' : '0';
  }
  return rows;
}

std::vector<std::string> qr_lines(const std::string& text) {
  constexpr int margin = 4;  // The quiet zone of ISO 18004.
  constexpr std::array<const char*, 4> blocks{"█", "▄", "▀", " "};
  const auto code = qr_code_of(text);
  std::vector<std::string> lines;
  // Outside the code, every module reads as light.
  for (int y = -margin; y < code.getSize() + margin; y += 2) {
    std::string& line = lines.emplace_back();
    for (int x = -margin; x < code.getSize() + margin; ++x) {
      line += blocks[(code.getModule(x, y) ? 1 : 0) + (code.getModule(x, y + 1) ? 2 : 0)];
    }
  }
  return lines;
}

}  // namespace parlour
