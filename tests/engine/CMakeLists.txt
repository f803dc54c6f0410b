parlour_tests(engine_tests FOLDERS . USES parlour_chess_engine parlour_net_steps)
