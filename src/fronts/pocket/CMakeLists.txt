if(NOT PARLOUR_PROGRAM)
  return()
endif()

if(NOT EMSCRIPTEN)
  # Only so that clang-tidy sees it.
  parlour_library(parlour_pocket FOLDERS . platform USES parlour_host)
  set_target_properties(parlour_pocket PROPERTIES EXCLUDE_FROM_ALL ON)
  return()
endif()

parlour_library(parlour_platform FOLDERS platform ../decoding USES parlour_base)
parlour_sources(sources .)
parlour_module(parlour_pocket ${sources})
parlour_use_headers(parlour_pocket parlour_program_headers)
target_link_libraries(parlour_pocket PRIVATE parlour_host parlour_key_value_store parlour_registry)

# web/split-module.ts parts it in two, by its functions' names.
set_target_properties(parlour_pocket PROPERTIES OUTPUT_NAME whole)
target_link_options(parlour_pocket PRIVATE --profiling-funcs)
