if(NOT PARLOUR_PROGRAM)
  return()
endif()

parlour_library(parlour_registry FOLDERS . USES parlour_text_board parlour_commands)
# Each game's folder links its own targets into parlour_games.
target_link_libraries(parlour_registry PRIVATE parlour_games parlour_review)
