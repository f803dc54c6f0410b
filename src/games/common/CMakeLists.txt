if(NOT PARLOUR_PROGRAM)
  return()
endif()

parlour_library(parlour_game FOLDERS .
  USES parlour_base parlour_platform nlohmann_json::nlohmann_json tl::expected)

file(GLOB catalogue CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/words/en/*.json)
parlour_embed(parlour_game catalogue_files ${PROJECT_SOURCE_DIR}/words/en ${catalogue})

parlour_add_folders()
