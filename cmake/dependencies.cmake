find_package(nlohmann_json 3.10 REQUIRED)
find_package(tl-expected REQUIRED)
find_package(fmt REQUIRED)
find_package(CLI11 REQUIRED)
find_package(ICU REQUIRED COMPONENTS uc i18n)
find_package(SQLite3 REQUIRED)
# Linked in, so that the packages do not depend on one release of Boost.
set(Boost_USE_STATIC_LIBS ON)
find_package(Boost 1.81 REQUIRED CONFIG COMPONENTS url)

# These come with no CMake package.
foreach(library IN ITEMS sodium qrcodegencpp edit zstd fathom)
  find_library(PARLOUR_${library} ${library} REQUIRED)
  add_library(${library}::${library} UNKNOWN IMPORTED)
  set_target_properties(${library}::${library} PROPERTIES IMPORTED_LOCATION ${PARLOUR_${library}})
endforeach()

# Only its header: the library is loaded when a database is named.
find_path(PARLOUR_LIBPQ_HEADERS libpq-fe.h PATH_SUFFIXES postgresql pgsql REQUIRED)
