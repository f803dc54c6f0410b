parlour_tests(ludo_player_tests FOLDERS . USES parlour_ludo_training ludo_trials)
