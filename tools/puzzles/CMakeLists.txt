parlour_library(parlour_puzzle_mining CORE FOLDERS . USES parlour_chess_review parlour_chess_levels)
target_include_directories(parlour_puzzle_mining PUBLIC ${PROJECT_SOURCE_DIR}/tools)

parlour_tool(chess-puzzles FOLDERS program
  USES parlour_puzzle_mining parlour_match parlour_command_line fmt::fmt)
