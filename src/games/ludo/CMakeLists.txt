parlour_library(parlour_ludo_core CORE FOLDERS rules players players/net USES parlour_base Threads::Threads)
file(GLOB weights CONFIGURE_DEPENDS players/weights/*)
parlour_embed(parlour_ludo_core ludo_weight_files ${CMAKE_CURRENT_SOURCE_DIR}/players/weights LATE ${weights})
parlour_library(parlour_ludo_review CORE FOLDERS review USES parlour_ludo_core)

if(PARLOUR_PROGRAM)
  parlour_library(parlour_ludo FOLDERS adapter commands
    USES parlour_ludo_review parlour_game parlour_commands HIDES fmt::fmt)
  parlour_library(parlour_ludo_terminal LIGHT FOLDERS terminal USES parlour_ludo parlour_text_board)
  target_link_libraries(parlour_games INTERFACE parlour_ludo parlour_ludo_terminal)
  parlour_course(ludo)
endif()
