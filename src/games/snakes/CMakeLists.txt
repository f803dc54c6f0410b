parlour_library(parlour_snakes_core CORE FOLDERS rules odds maker USES parlour_base)

if(PARLOUR_PROGRAM)
  parlour_library(parlour_snakes FOLDERS adapter commands
    USES parlour_snakes_core parlour_game parlour_commands HIDES fmt::fmt)
  parlour_library(parlour_snakes_terminal LIGHT FOLDERS terminal USES parlour_snakes parlour_text_board)
  target_link_libraries(parlour_games INTERFACE parlour_snakes parlour_snakes_terminal)
  parlour_course(snakes)
endif()
