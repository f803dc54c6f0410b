parlour_add_folders()
