parlour_tests(terminal_tests FOLDERS . USES parlour_picture parlour_store parlour_wire)
add_dependencies(terminal_tests parlour)
