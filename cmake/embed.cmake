# parlour_embed(target function folder [LATE] depends...)
# Gives `target` a `std::span<const EmbeddedFile> function()` that lists the files in `folder`.
# With LATE, the pocket edition fetches each file when `bytes_of` is first asked for it.
# The function's name ends in `_files`, by which tools/tidy knows to leave its source out.
function(parlour_embed target function folder)
  set(source ${CMAKE_CURRENT_BINARY_DIR}/${function}.cpp)
  set(script ${PROJECT_SOURCE_DIR}/cmake/write_embedded.cmake)
  cmake_parse_arguments(ARG LATE "" "" ${ARGN})
  if(ARG_LATE AND EMSCRIPTEN)
    set(apart -DAPART=${PROJECT_BINARY_DIR}/late)
  endif()
  add_custom_command(OUTPUT ${source}
    COMMAND ${CMAKE_COMMAND} -DFUNCTION=${function} -DFOLDER=${folder} -DSOURCE=${source} ${apart}
      -P ${script}
    DEPENDS ${script} ${ARG_UNPARSED_ARGUMENTS}
    COMMENT "Embedding ${function}")
  target_sources(${target} PRIVATE ${source})
  set_source_files_properties(${source} PROPERTIES
    SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON COMPILE_OPTIONS -Wno-overlength-strings)
endfunction()
