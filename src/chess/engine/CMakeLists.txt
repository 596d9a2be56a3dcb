set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS book.txt)
file(READ book.txt book_text)
file(CONFIGURE OUTPUT generated/book_text.inc CONTENT "R\"book(@book_text@)book\"\n" @ONLY)

parlor_library(parlor_chess_engine FOLDERS classic human strong strong/evaluation strong/network
    PUBLIC parlor_chess_rules
    PRIVATE parlor_chess_notation)
target_include_directories(parlor_chess_engine PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/generated")

# The browser fetches the networks, which are larger than the rest of the program.
set(embedded human/first_moves)
if(EMSCRIPTEN)
    set(definition PARLOR_FETCHES_WEIGHTS)
else()
    list(APPEND embedded human/intuition human/calculation strong/network/engine)
endif()
foreach(path IN LISTS embedded)
    cmake_path(GET path FILENAME name)
    set(literal "${CMAKE_CURRENT_BINARY_DIR}/generated/${name}.inc")
    parlor_embed("${CMAKE_CURRENT_SOURCE_DIR}/${path}.weights" "${literal}")
    target_sources(parlor_chess_engine PRIVATE "${literal}")
endforeach()
# The standard promises string literals of only 64 KB; g++ and clang have no such limit.
set_source_files_properties(human/weights.cpp strong/network/built_in.cpp PROPERTIES
    SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS -Wno-overlength-strings COMPILE_DEFINITIONS "${definition}")
