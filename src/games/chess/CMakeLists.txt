parlour_library(parlour_chess_rules CORE FOLDERS rules notation pgn dead USES parlour_base)

# One unit of compilation, so that the search's steps can be inlined into each other.
parlour_library(parlour_chess_engine CORE FOLDERS engine endgames
  USES parlour_chess_rules Threads::Threads)
set_target_properties(parlour_chess_engine PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
parlour_embed(parlour_chess_engine chess_net_files ${CMAKE_CURRENT_SOURCE_DIR}/engine/nets
  LATE engine/nets/chess.net)

parlour_library(parlour_chess_levels CORE FOLDERS levels USES parlour_chess_engine)
parlour_library(parlour_chess_coach CORE FOLDERS coach openings USES parlour_chess_engine)
parlour_embed(parlour_chess_coach chess_opening_files ${CMAKE_CURRENT_SOURCE_DIR}/openings/table
  openings/table/openings.txt)

parlour_library(parlour_chess_review CORE FOLDERS review puzzles insights USES parlour_chess_coach)
parlour_embed(parlour_chess_review chess_puzzle_files ${CMAKE_CURRENT_SOURCE_DIR}/puzzles/collection
  LATE puzzles/collection/puzzles.txt)

add_library(parlour_chess_core INTERFACE)
target_link_libraries(parlour_chess_core INTERFACE parlour_chess_engine parlour_chess_levels parlour_chess_coach)

if(PARLOUR_PROGRAM)
  parlour_library(parlour_uci FOLDERS uci USES parlour_chess_core HIDES fathom::fathom)
  target_compile_definitions(parlour_uci PRIVATE PARLOUR_VERSION="${PROJECT_VERSION}")

  parlour_library(parlour_chess FOLDERS adapter commands
    USES parlour_chess_core parlour_chess_review parlour_game parlour_commands HIDES parlour_uci)
  parlour_library(parlour_chess_terminal LIGHT FOLDERS terminal USES parlour_chess parlour_text_board)
  target_link_libraries(parlour_games INTERFACE parlour_chess parlour_chess_terminal)
  parlour_course(chess)

  add_executable(parlour-uci uci/program/main.cpp)
  parlour_configure(parlour-uci)
  target_link_libraries(parlour-uci PRIVATE parlour_chess parlour_command_line)
  set_target_properties(parlour-uci PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
elseif(MINGW AND PROJECT_IS_TOP_LEVEL)
  add_subdirectory(uci/windows)
endif()
