if(NOT PARLOUR_PROGRAM)
  return()
endif()

# Only LEMON's headers are used. A link to their folder keeps its neighbours from a cross-compiler.
find_path(PARLOUR_LEMON_HEADERS lemon/matching.h PATHS /usr/include NO_CMAKE_FIND_ROOT_PATH REQUIRED)
file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/include)
file(CREATE_LINK ${PARLOUR_LEMON_HEADERS}/lemon ${CMAKE_CURRENT_BINARY_DIR}/include/lemon SYMBOLIC)

# A target of its own, because LEMON does not compile as C++20.
add_library(parlour_matching STATIC matching/matching.cpp)
set_target_properties(parlour_matching PROPERTIES CXX_STANDARD 17)
target_include_directories(parlour_matching PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_include_directories(parlour_matching SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/include)
target_compile_definitions(parlour_matching PRIVATE LEMON_ONLY_TEMPLATES)
target_compile_options(parlour_matching PRIVATE -O2 -Wno-deprecated-declarations)
target_link_libraries(parlour_matching PRIVATE Threads::Threads)

parlour_library(parlour_tournament LIGHT FOLDERS . pairing files
  USES parlour_game HIDES parlour_matching)
