# parlour-uci.exe: the cores, the UCI front without Fathom, and the words for a bad FEN or move.
parlour_sources(sources . ..)
list(FILTER sources EXCLUDE REGEX "/syzygy\\.cpp$")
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

# These two are only headers. They are linked to alone, to keep out the Linux headers beside them.
set(headers ${CMAKE_CURRENT_BINARY_DIR}/include)
file(MAKE_DIRECTORY ${headers})
foreach(folder IN ITEMS nlohmann tl)
  find_file(PARLOUR_${folder}_HEADERS ${folder} PATHS /usr/include REQUIRED)
  file(CREATE_LINK ${PARLOUR_${folder}_HEADERS} ${headers}/${folder} SYMBOLIC)
endforeach()
target_include_directories(parlour-uci SYSTEM PRIVATE ${headers})
