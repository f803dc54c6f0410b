# How every folder becomes a target.

set(PARLOUR_CORE_OPTIMISATION "-O3" CACHE STRING "Optimisation of the rules and computer players")
set(parlour_fast_targets .)

if(EMSCRIPTEN)
  # A page may have threads only if it is served with special headers.
  add_library(Threads::Threads INTERFACE IMPORTED GLOBAL)
else()
  find_package(Threads REQUIRED)
endif()
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)

function(parlour_configure target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  target_include_directories(${target} PUBLIC ${PROJECT_SOURCE_DIR}/src)
  # Designated initialisers leave out fields on purpose.
  target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wno-missing-field-initializers
    $<$<BOOL:${PARLOUR_STRICT}>:-Werror>)
  if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    # g++ 12 reports overlaps and overruns inside std::string's own code.
    target_compile_options(${target} PRIVATE -Wno-restrict -Wno-array-bounds)
  endif()
  # In a unity build g++ takes each source for a header, and warns of a coroutine's own frame.
  target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
endfunction()

# Sets `variable` to the sources directly inside the given folders.
function(parlour_sources variable)
  list(TRANSFORM ARGN APPEND "/*.cpp" OUTPUT_VARIABLE patterns)
  file(GLOB found CONFIGURE_DEPENDS ${patterns})
  set(${variable} ${found} PARENT_SCOPE)
endfunction()

# For code that runs at a person's pace, where optimising takes twice as long and gains nothing.
function(parlour_optimise_lightly target)
  if(CMAKE_BUILD_TYPE STREQUAL "Release" AND CMAKE_CXX_FLAGS_RELEASE MATCHES "-O[23]")
    target_compile_options(${target} PRIVATE -Og)
  endif()
endfunction()

# parlour_library(name [CORE|LIGHT] FOLDERS folder... [USES target...] [HIDES target...])
# CORE marks rules and computer players, which are optimised in every build.
function(parlour_library name)
  cmake_parse_arguments(ARG "CORE;LIGHT" "" "FOLDERS;USES;HIDES" ${ARGN})
  parlour_sources(sources ${ARG_FOLDERS})
  if(parlour_emptied_targets AND name MATCHES "${parlour_emptied_targets}")
    set(sources ${PROJECT_BINARY_DIR}/empty.cpp)
    file(CONFIGURE OUTPUT ${sources} CONTENT "")
    unset(ARG_HIDES)
  endif()
  add_library(${name} STATIC ${sources})
  parlour_configure(${name})
  target_link_libraries(${name} PUBLIC ${ARG_USES} PRIVATE ${ARG_HIDES})
  if(ARG_CORE AND name MATCHES "${parlour_fast_targets}")
    target_compile_options(${name} PRIVATE ${PARLOUR_CORE_OPTIMISATION})
  elseif(NOT ARG_CORE)
    parlour_use_headers(${name} parlour_program_headers)
  endif()
  if(ARG_LIGHT)
    parlour_optimise_lightly(${name})
  endif()
endfunction()

# For cross-compiling: makes `target` of the folder that has `header`, such as tl/expected.hpp. The
# folder is linked to alone, to keep out the building system's other headers.
function(parlour_borrow_headers target header)
  get_filename_component(folder ${header} DIRECTORY)
  find_path(PARLOUR_${folder}_INCLUDE ${header} PATHS /usr/include REQUIRED)
  set(borrowed ${PROJECT_BINARY_DIR}/borrowed)
  file(MAKE_DIRECTORY ${borrowed})
  file(CREATE_LINK ${PARLOUR_${folder}_INCLUDE}/${folder} ${borrowed}/${folder} SYMBOLIC)
  add_library(${target} INTERFACE IMPORTED GLOBAL)
  target_include_directories(${target} INTERFACE ${borrowed})
endfunction()

# Adds each folder here that has a CMakeLists.txt.
macro(parlour_add_folders)
  file(GLOB parlour_lists CONFIGURE_DEPENDS */CMakeLists.txt)
  foreach(parlour_list IN LISTS parlour_lists)
    get_filename_component(parlour_folder ${parlour_list} DIRECTORY)
    get_filename_component(parlour_folder ${parlour_folder} NAME)
    if(NOT parlour_folder IN_LIST parlour_skipped_folders)
      add_subdirectory(${parlour_folder})
    endif()
  endforeach()
endmacro()
