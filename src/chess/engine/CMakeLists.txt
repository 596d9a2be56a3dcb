set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS book.txt)
file(READ book.txt book_text)
file(CONFIGURE OUTPUT generated/book_text.inc CONTENT "R\"book(@book_text@)book\"\n" @ONLY)

parlor_library(parlor_chess_engine FOLDERS classic human strong
    PUBLIC parlor_chess_rules
    PRIVATE parlor_chess_notation)
target_include_directories(parlor_chess_engine PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/generated")

# The browser fetches the networks, which are larger than the rest of the program.
set(embedded first_moves)
if(EMSCRIPTEN)
    set(definition PARLOR_FETCHES_WEIGHTS)
else()
    list(APPEND embedded intuition calculation)
endif()
list(TRANSFORM embedded REPLACE .+ "${CMAKE_CURRENT_BINARY_DIR}/generated/\\0.inc" OUTPUT_VARIABLE literals)
foreach(name literal IN ZIP_LISTS embedded literals)
    parlor_embed("${CMAKE_CURRENT_SOURCE_DIR}/human/${name}.weights" "${literal}")
endforeach()
target_sources(parlor_chess_engine PRIVATE ${literals})
# The standard promises string literals of only 64 KB; g++ and clang have no such limit.
set_source_files_properties(human/weights.cpp PROPERTIES
    SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS -Wno-overlength-strings COMPILE_DEFINITIONS "${definition}")
