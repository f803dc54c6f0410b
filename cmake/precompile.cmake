# Most files outside the cores spend a third of their time on the same headers, so those are
# compiled once. A compiler cache would not keep what is built with them, and saves more.
set(parlour_common_headers <algorithm> <chrono> <filesystem> <functional> <map> <memory> <ranges>
  <set> <stop_token> <thread> <variant> <nlohmann/json.hpp> <tl/expected.hpp>)

# parlour_headers(name header...)
function(parlour_headers name)
  if(CMAKE_CXX_COMPILER_LAUNCHER OR CMAKE_POSITION_INDEPENDENT_CODE)
    return()
  endif()
  set(source ${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp)
  file(CONFIGURE OUTPUT ${source} CONTENT "")
  add_library(${name} OBJECT ${source})
  parlour_configure(${name})
  target_link_libraries(${name} PRIVATE nlohmann_json::nlohmann_json tl::expected)
  target_precompile_headers(${name} PRIVATE ${parlour_common_headers} ${ARGN})
endfunction()

# The target must be compiled with the same optimisation as the headers.
function(parlour_use_headers target name)
  if(TARGET ${name})
    target_link_libraries(${target} PRIVATE nlohmann_json::nlohmann_json tl::expected)
    target_precompile_headers(${target} REUSE_FROM ${name})
  endif()
endfunction()
