parlour_tests(store_tests FOLDERS . USES parlour_store parlour_key_value_store parlour_table)
