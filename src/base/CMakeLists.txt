parlour_library(parlour_base CORE FOLDERS . USES Threads::Threads)
