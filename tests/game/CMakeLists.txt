parlour_tests(game_tests FOLDERS . USES parlour_registry)
