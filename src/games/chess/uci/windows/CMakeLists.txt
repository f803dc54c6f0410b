# parlour-uci.exe: the cores, the UCI front without Fathom, and the words for a bad FEN or move.
parlour_sources(sources . ..)
set(common ${PROJECT_SOURCE_DIR}/src/games/common)
add_executable(parlour-uci ${sources}
  ../../adapter/faults.cpp ../../commands/endgame_cache.cpp ../../commands/uci_command.cpp
  ${common}/json.cpp ${common}/json_writer.cpp ${common}/words.cpp)
parlour_configure(parlour-uci)
file(GLOB catalogue CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/words/en/*.json)
parlour_embed(parlour-uci catalogue_files ${PROJECT_SOURCE_DIR}/words/en ${catalogue})
target_compile_definitions(parlour-uci PRIVATE PARLOUR_VERSION="${PROJECT_VERSION}")
target_link_libraries(parlour-uci PRIVATE parlour_chess_levels)
set_target_properties(parlour-uci PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

parlour_borrow_headers(nlohmann_json::nlohmann_json nlohmann/json.hpp)
parlour_borrow_headers(tl::expected tl/expected.hpp)
target_link_libraries(parlour-uci PRIVATE nlohmann_json::nlohmann_json tl::expected)
