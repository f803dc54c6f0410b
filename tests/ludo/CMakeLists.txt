# Both are optimised as the rules are, since they play thousands of games.
parlour_library(ludo_trials CORE FOLDERS plain trials USES parlour_ludo_core)
target_include_directories(ludo_trials PUBLIC ${PROJECT_SOURCE_DIR}/tests)

parlour_tests(ludo_tests FOLDERS . USES parlour_ludo ludo_trials)
add_subdirectory(players)
