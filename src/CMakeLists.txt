add_library(parlour_games INTERFACE)
parlour_add_folders()
