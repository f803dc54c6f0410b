parlour_tests(table_tests FOLDERS . ../dice USES parlour_table parlour_registry)
