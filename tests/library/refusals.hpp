#pragma once

#include <gmock/gmock.h>

#include <parlour/error.hpp>

/// Matches a callable that throws an error of this code, with these words in its message.
inline auto Refuses(parlour::Error::Code code, const std::string& words) {
  using namespace ::testing;
  return Throws<parlour::Error>(AllOf(Property(&parlour::Error::code, code),
                                      Property(&parlour::Error::what, HasSubstr(words))));
}
