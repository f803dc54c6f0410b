parlour_add_folders()

if(PARLOUR_PROGRAM)
  parlour_library(parlour_host FOLDERS . tables routes USES parlour_archive)
  set_target_properties(parlour_host PROPERTIES UNITY_BUILD_BATCH_SIZE 0)
  target_compile_definitions(parlour_host PRIVATE PARLOUR_VERSION="${PROJECT_VERSION}")
endif()
