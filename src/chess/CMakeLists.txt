parlour_library(parlour_chess_rules CORE FOLDERS rules notation pgn dead USES parlour_base)

# One unit of compilation, so that the search's steps can be inlined into each other.
parlour_library(parlour_chess_engine CORE FOLDERS engine USES parlour_chess_rules Threads::Threads)
set_target_properties(parlour_chess_engine PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
parlour_embed(parlour_chess_engine chess_net_files ${CMAKE_CURRENT_SOURCE_DIR}/engine/nets
  engine/nets/chess.net)

parlour_library(parlour_chess_levels CORE FOLDERS levels USES parlour_chess_engine)

add_library(parlour_chess_core INTERFACE)
target_link_libraries(parlour_chess_core INTERFACE parlour_chess_engine parlour_chess_levels)

if(PARLOUR_PROGRAM)
  parlour_library(parlour_chess FOLDERS adapter commands
    USES parlour_chess_core parlour_game parlour_console)
  target_link_libraries(parlour_games INTERFACE parlour_chess)
endif()
