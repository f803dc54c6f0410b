#include "fronts/server/qr_code.hpp"

#include <array>

#if __has_include(<qrcodegen/qrcodegen.hpp>)
#include <qrcodegen/qrcodegen.hpp>
#define PARLOUR_HAS_QR_CODES
#endif

namespace parlour {

std::vector<std::string> qr_rows([[maybe_unused]] const std::string& text) {
  std::vector<std::string> rows;
#ifdef PARLOUR_HAS_QR_CODES
  const auto code = qrcodegen::QrCode::encodeText(text.c_str(), qrcodegen::QrCode::Ecc::LOW);
  rows.resize(code.getSize());
  for (int y = 0; y < code.getSize(); ++y) {
    for (int x = 0; x < code.getSize(); ++x) rows[y] += code.getModule(x, y) ? '1' : '0';
  }
#endif
  return rows;
}

std::vector<std::string> qr_lines(const std::string& text) {
  constexpr int margin = 4;  // The quiet zone of ISO 18004.
  constexpr std::array<const char*, 4> blocks{"█", "▄", "▀", " "};
  const auto rows = qr_rows(text);
  const int size = static_cast<int>(rows.size());
  const auto is_dark = [&](int x, int y) {
    return x >= 0 && x < size && y >= 0 && y < size && rows[y][x] == '1';
  };
  std::vector<std::string> lines;
  for (int y = -margin; size > 0 && y < size + margin; y += 2) {
    std::string& line = lines.emplace_back();
    for (int x = -margin; x < size + margin; ++x) {
      line += blocks[(is_dark(x, y) ? 1 : 0) + (is_dark(x, y + 1) ? 2 : 0)];
    }
  }
  return lines;
}

}  // namespace parlour
