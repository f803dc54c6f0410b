# In place of dependencies.cmake, when Emscripten builds the pocket edition. It needs only libraries
# that are all headers, and takes those from the system that builds it.
set(CMAKE_FIND_ROOT_PATH_MODE_INCLUDE BOTH)
list(APPEND CMAKE_INCLUDE_PATH /usr/include /usr/local/include)
parlour_borrow_headers(nlohmann_json::nlohmann_json nlohmann/json.hpp)
parlour_borrow_headers(tl::expected tl/expected.hpp)
parlour_borrow_headers(fmt::fmt fmt/format.h)
# Clang 20 and later refuse the way in which fmt 9 checks its own formats.
target_compile_definitions(fmt::fmt INTERFACE FMT_HEADER_ONLY FMT_CONSTEVAL=)

# What only a server or a terminal uses is left out, or built from no sources.
set(parlour_skipped_folders cli http_client library native server terminal)
set(parlour_emptied_targets "^parlour_(store|uci|command_line|text_board|.*_terminal)$")

# The other cores wait on these, and are built small.
set(parlour_fast_targets "^parlour_(chess_rules|chess_engine|ludo_core|snakes_core)$")

# parlour_module(name source...) makes name.wasm, which needs none of Emscripten's JavaScript.
function(parlour_module name)
  add_executable(${name} ${ARGN})
  parlour_configure(${name})
  set_target_properties(${name} PROPERTIES SUFFIX .wasm RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
  target_link_options(${name} PRIVATE -Oz -Wno-version-check --no-entry -sSTANDALONE_WASM -sSTACK_SIZE=4MB
    -sALLOW_MEMORY_GROWTH -sINITIAL_HEAP=8MB -sMAXIMUM_MEMORY=1GB)
endfunction()
