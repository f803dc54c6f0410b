if(PARLOUR_PROGRAM)
  parlour_library(parlour_terminal FOLDERS . venues screen
    USES parlour_picture parlour_console HIDES parlour_server parlour_wire edit::edit)
endif()
