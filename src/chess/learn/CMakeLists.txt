parlor_library(parlor_chess_learn FOLDERS * PUBLIC parlor_chess_study PRIVATE parlor_store)

# The files of assets/learn, with each folder joined into one. The browser fetches them.
set(material "${CMAKE_CURRENT_BINARY_DIR}/material")
file(MAKE_DIRECTORY "${material}")
foreach(name lessons.txt drills.txt courses.txt puzzles.csv)
    cmake_path(GET name STEM folder)
    file(GLOB parts CONFIGURE_DEPENDS
        "${PROJECT_SOURCE_DIR}/assets/learn/${name}" "${PROJECT_SOURCE_DIR}/assets/learn/${folder}/*.txt")
    add_custom_command(OUTPUT "${material}/${name}"
        COMMAND "${CMAKE_COMMAND}" -E cat ${parts} > "${material}/${name}"
        DEPENDS ${parts}
        VERBATIM)
    target_sources(parlor_chess_learn PRIVATE "${material}/${name}")
    if(EMSCRIPTEN)
        set(definition PARLOR_FETCHES_MATERIAL)
    else()
        parlor_embed("${material}/${name}" "${CMAKE_CURRENT_BINARY_DIR}/${name}.inc")
        target_sources(parlor_chess_learn PRIVATE ${name}.inc)
    endif()
endforeach()
target_include_directories(parlor_chess_learn PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
# The standard promises string literals of only 64 KB; g++ and clang have no such limit.
set_source_files_properties(material.cpp PROPERTIES
    SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS -Wno-overlength-strings COMPILE_DEFINITIONS "${definition}")

find_path(PARLOR_CSV_DIR csv.h PATHS /usr/include/libfccp /usr/local/include/libfccp
    NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH REQUIRED)
target_include_directories(parlor_chess_learn SYSTEM PRIVATE "${PARLOR_CSV_DIR}")
# g++ reports that the parser cuts a long file name short, which it means to.
target_compile_options(parlor_chess_learn PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-stringop-truncation>)
