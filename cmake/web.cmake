# What building with Emscripten changes.

set(PARLOR_NATIVE_BUILD "${PROJECT_SOURCE_DIR}/build/release" CACHE PATH "A native build, which has made the lexicon")

# The download is most of the time to start, so all is made small but for the targets that bridge/ names.
set(CMAKE_CXX_FLAGS_MINSIZEREL "-Oz -DNDEBUG")
set(PARLOR_SCREEN_OPTIMIZATION -Oz)
# Optimizing across files saves download. The link is not told, as Emscripten would then build its own libraries again.
add_compile_options(-fwasm-exceptions -fexperimental-library -flto)
# Emscripten expects a Binaryen that is newer than the one that scripts/web installs.
add_link_options(-fwasm-exceptions -Wno-version-check)
# Small 64-bit numbers are used as indexes, which have 32 bits here.
list(APPEND PARLOR_WARNINGS -Wno-shorten-64-to-32)

# The system's header-only libraries are linked into a folder of their own, apart from its C library's headers.
set(headers "${PROJECT_BINARY_DIR}/include")
file(MAKE_DIRECTORY "${headers}")
foreach(header fast_float/fast_float.h fmt/core.h nlohmann/json.hpp tl/expected.hpp)
    cmake_path(GET header PARENT_PATH library)
    find_path(PARLOR_${library}_ROOT ${header} PATHS /usr/include /usr/local/include NO_CMAKE_FIND_ROOT_PATH REQUIRED)
    file(CREATE_LINK "${PARLOR_${library}_ROOT}/${library}" "${headers}/${library}" SYMBOLIC)
endforeach()
foreach(target FastFloat::fast_float fmt::fmt-header-only nlohmann_json::nlohmann_json tl::expected)
    add_library(${target} INTERFACE IMPORTED)
    target_include_directories(${target} INTERFACE "${headers}")
endforeach()
target_compile_definitions(fmt::fmt-header-only INTERFACE FMT_HEADER_ONLY)
