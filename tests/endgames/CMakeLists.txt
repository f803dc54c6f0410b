parlour_tests(endgames_tests FOLDERS . USES parlour_uci)
