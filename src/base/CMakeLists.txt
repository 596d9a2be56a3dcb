parlor_library(parlor_base
    SOURCES random.cpp version.cpp
    PUBLIC fmt::fmt tl::expected)
target_compile_definitions(parlor_base PRIVATE PARLOR_VERSION="${PROJECT_VERSION}")
