# Language level, warnings, sanitizers and output folders, the same for every target.

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)

find_program(PARLOR_CCACHE ccache)
if(PARLOR_CCACHE)
    set(CMAKE_CXX_COMPILER_LAUNCHER "${PARLOR_CCACHE}")
endif()
add_compile_options("-ffile-prefix-map=${PROJECT_SOURCE_DIR}/=")

if(PARLOR_QUICK OR PARLOR_SANITIZE)
    set(PARLOR_SCREEN_OPTIMIZATION -O0)
else()
    set(PARLOR_SCREEN_OPTIMIZATION -O1)
endif()

set(PARLOR_WARNINGS -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
    -Wnon-virtual-dtor -Woverloaded-virtual -Wimplicit-fallthrough
    # Designated initializers leave out the members whose default is right.
    -Wno-missing-field-initializers)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    # g++ 12 reports an overlap inside std::string's own operator+ (GCC bug 105329).
    list(APPEND PARLOR_WARNINGS -Wno-restrict)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
    # Clang 19 reports libstdc++ 12's own use of get_temporary_buffer at every std::stable_sort.
    list(APPEND PARLOR_WARNINGS -Wno-deprecated-declarations)
endif()
if(CMAKE_CXX_COMPILER_ID MATCHES "Clang" AND NOT EMSCRIPTEN)
    # Before version 20, libc++ has std::jthread only among its experiments.
    include(CheckCXXSymbolExists)
    check_cxx_symbol_exists(__cpp_lib_jthread version PARLOR_HAS_JTHREAD)
    if(NOT PARLOR_HAS_JTHREAD)
        add_compile_options(-fexperimental-library)
        add_link_options(-fexperimental-library)
    endif()
endif()
if(PARLOR_WERROR)
    list(APPEND PARLOR_WARNINGS -Werror)
endif()

if(PARLOR_SANITIZE)
    add_compile_options(-fsanitize=${PARLOR_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
    add_link_options(-fsanitize=${PARLOR_SANITIZE})
endif()
if(PARLOR_FUZZ)
    add_compile_options(-fsanitize=fuzzer-no-link -D_GLIBCXX_ASSERTIONS)
endif()
