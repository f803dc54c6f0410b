parlour_add_folders()

if(PARLOUR_PROGRAM)
  parlour_library(parlour_host FOLDERS . households reviews tables routes tournaments
    USES parlour_people parlour_tournament)
  set_target_properties(parlour_host PROPERTIES UNITY_BUILD_BATCH_SIZE 12)
  target_compile_definitions(parlour_host PRIVATE PARLOUR_VERSION="${PROJECT_VERSION}")
endif()
