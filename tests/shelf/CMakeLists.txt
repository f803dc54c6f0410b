parlour_tests(shelf_tests FOLDERS . USES parlour_server parlour_registry)
add_dependencies(shelf_tests parlour)
