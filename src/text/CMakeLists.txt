find_program(PARLOR_MSGFMT msgfmt REQUIRED)

parlor_library(parlor_text PUBLIC parlor_base)
target_include_directories(parlor_text PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
# The standard promises string literals of only 64 KB; g++ and clang have no such limit.
target_compile_options(parlor_text PRIVATE -Wno-overlength-strings)

foreach(code es fr)
    set(translations "${PROJECT_SOURCE_DIR}/assets/translations/${code}.po")
    add_custom_command(OUTPUT ${code}.inc
        COMMAND "${PARLOR_MSGFMT}" --endianness=big --no-hash --output-file=${code}.mo "${translations}"
        COMMAND "${CMAKE_COMMAND}" -DINPUT=${code}.mo -DOUTPUT=${code}.inc -P "${PROJECT_SOURCE_DIR}/cmake/embed.cmake"
        DEPENDS "${translations}"
        VERBATIM)
    target_sources(parlor_text PRIVATE ${code}.inc)
endforeach()
