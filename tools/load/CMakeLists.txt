parlour_library(parlour_load FOLDERS . USES parlour_server parlour_http_client
  HIDES Boost::headers fmt::fmt)
target_include_directories(parlour_load PUBLIC ${PROJECT_SOURCE_DIR}/tools)

parlour_tool(parlour-load FOLDERS program
  USES parlour_load parlour_registry parlour_command_line)
