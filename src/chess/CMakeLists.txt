parlour_library(parlour_chess_core CORE FOLDERS rules notation engine pgn dead USES parlour_base)

if(PARLOUR_PROGRAM)
  parlour_library(parlour_chess FOLDERS adapter commands
    USES parlour_chess_core parlour_game parlour_console)
  target_link_libraries(parlour_games INTERFACE parlour_chess)
endif()
