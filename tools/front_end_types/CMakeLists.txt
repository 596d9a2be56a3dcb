# Every header under src/ that is named for a view is read, so that a new view needs no registration.
file(GLOB_RECURSE headers CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}/src"
    "${PROJECT_SOURCE_DIR}/src/*_view.hpp" "${PROJECT_SOURCE_DIR}/src/*_views.hpp")
list(TRANSFORM headers REPLACE ".+" "#include \"\\0\"\n")
list(JOIN headers "" includes)
file(CONFIGURE OUTPUT view_headers.inc CONTENT "@includes@" @ONLY)

parlor_library(parlor_front_end_types PUBLIC parlor_base)
target_include_directories(parlor_front_end_types PUBLIC "${PROJECT_SOURCE_DIR}")
parlor_executable(parlor-front-end-types FOLDER tools/bin SOURCES main.cpp LINK parlor_front_end_types)
target_include_directories(parlor-front-end-types PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
target_compile_options(parlor_front_end_types PRIVATE -O0)
target_compile_options(parlor-front-end-types PRIVATE -O0)
