parlour_library(parlour_chess_core CORE FOLDERS rules notation engine pgn dead USES parlour_base)
