parlour_tests(archive_tests FOLDERS . USES parlour_server parlour_registry)
add_dependencies(archive_tests parlour)
