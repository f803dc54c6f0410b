parlour_library(parlour_ludo_core CORE FOLDERS rules players USES parlour_base Threads::Threads)

if(PARLOUR_PROGRAM)
  parlour_library(parlour_ludo FOLDERS adapter commands
    USES parlour_ludo_core parlour_game parlour_console HIDES fmt::fmt)
  target_link_libraries(parlour_games INTERFACE parlour_ludo)
endif()
