# One function for each kind of target, so that a folder's CMakeLists.txt is only its links.
# Without SOURCES, a target is made of every .cpp file in its folder; a library leaves out main.cpp.

function(parlor_target_defaults name)
    target_include_directories(${name} PUBLIC "${PROJECT_SOURCE_DIR}/src")
    if(NOT CMAKE_CURRENT_SOURCE_DIR MATCHES "^${PROJECT_SOURCE_DIR}/src/")
        target_include_directories(${name} PUBLIC "${PROJECT_SOURCE_DIR}/frontends")
    endif()
    target_compile_options(${name} PRIVATE ${PARLOR_WARNINGS})
    if(PARLOR_OPTIMIZE_ONLY AND NOT name MATCHES "${PARLOR_OPTIMIZE_ONLY}")
        target_compile_options(${name} PRIVATE -O0)
    endif()
endfunction()

# In the quick preset a large target is compiled as a file for each folder, so that a change compiles only its feature.
function(parlor_compile_by_folder name)
    if(PARLOR_QUICK)
        set_target_properties(${name} PROPERTIES UNITY_BUILD_MODE GROUP)
        get_target_property(sources ${name} SOURCES)
        foreach(source IN LISTS sources)
            cmake_path(GET source PARENT_PATH folder)
            cmake_path(GET folder FILENAME feature)
            set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${feature})
        endforeach()
    endif()
endfunction()

# parlor_library(name [SOURCES files...] [FOLDERS more-folders...] [PUBLIC targets...] [PRIVATE targets...])
function(parlor_library name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;FOLDERS;PUBLIC;PRIVATE")
    if(NOT arg_SOURCES)
        list(TRANSFORM arg_FOLDERS APPEND /*.cpp)
        file(GLOB arg_SOURCES CONFIGURE_DEPENDS *.cpp ${arg_FOLDERS})
        list(FILTER arg_SOURCES EXCLUDE REGEX "/main\\.cpp$")
    endif()
    add_library(${name} STATIC ${arg_SOURCES})
    parlor_target_defaults(${name})
    target_link_libraries(${name} PUBLIC ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
endfunction()

# parlor_screens(name ...), as parlor_library
# Code that is long and not hot, so it is optimized less.
function(parlor_screens name)
    parlor_library(${ARGV})
    target_compile_options(${name} PRIVATE ${PARLOR_SCREEN_OPTIMIZATION})
    parlor_compile_by_folder(${name})
endfunction()

# parlor_executable(name SOURCES files... LINK targets... [FOLDER subfolder-of-the-build])
function(parlor_executable name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "FOLDER" "SOURCES;LINK")
    add_executable(${name} ${arg_SOURCES})
    parlor_target_defaults(${name})
    target_link_libraries(${name} PRIVATE ${arg_LINK})
    if(arg_FOLDER)
        set_target_properties(${name} PROPERTIES
            RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/${arg_FOLDER}")
    endif()
endfunction()

# parlor_test(name [SOURCES files...] LINK targets... [OWN_MAIN])
# A GoogleTest program, with RapidCheck on a fixed seed.
function(parlor_test name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "OWN_MAIN" "" "SOURCES;LINK")
    if(NOT arg_SOURCES)
        file(GLOB arg_SOURCES CONFIGURE_DEPENDS *.cpp)
    endif()
    if(NOT arg_OWN_MAIN)
        list(APPEND arg_LINK GTest::gtest_main)
    endif()
    parlor_executable(${name} FOLDER tests/bin SOURCES ${arg_SOURCES}
        LINK ${arg_LINK} GTest::gtest GTest::gmock rapidcheck)
    target_include_directories(${name} PRIVATE "${PROJECT_SOURCE_DIR}/tests")
    # The code under test is optimized; optimizing the assertions only slows the build.
    target_compile_options(${name} PRIVATE -O0)
    if(PARLOR_PRECOMPILE)
        target_precompile_headers(${name} REUSE_FROM parlor_test_headers)
    endif()
    gtest_discover_tests(${name} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
        PROPERTIES TIMEOUT 300 ENVIRONMENT "RC_PARAMS=seed=1" LABELS ${name})
endfunction()

# parlor_benchmark(name SOURCES files... LINK targets...)
function(parlor_benchmark name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LINK")
    parlor_executable(${name} FOLDER bench/bin SOURCES ${arg_SOURCES}
        LINK ${arg_LINK} benchmark::benchmark_main)
endfunction()

# parlor_embed(file literal-file)
# Writes a file's bytes as a std::string_view literal, for a source to include.
function(parlor_embed file literal)
    add_custom_command(OUTPUT "${literal}"
        COMMAND "${CMAKE_COMMAND}" "-DINPUT=${file}" "-DOUTPUT=${literal}" -P "${PROJECT_SOURCE_DIR}/cmake/embed.cmake"
        DEPENDS "${file}"
        VERBATIM)
endfunction()
