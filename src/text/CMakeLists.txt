find_program(PARLOR_MSGFMT msgfmt REQUIRED)
find_program(PARLOR_PYTHON python3 REQUIRED)

parlor_library(parlor_text PUBLIC parlor_base)
target_include_directories(parlor_text PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
# The standard promises string literals of only 64 KB; g++ and clang have no such limit.
target_compile_options(parlor_text PRIVATE -Wno-overlength-strings)

foreach(code es fr)
    set(translations "${PROJECT_SOURCE_DIR}/assets/translations/${code}.po")
    set(packer "${PROJECT_SOURCE_DIR}/tools/pack_catalogue.py")
    add_custom_command(OUTPUT ${code}.catalogue
        COMMAND "${PARLOR_MSGFMT}" --output-file=${code}.mo "${translations}"
        COMMAND "${PARLOR_PYTHON}" "${packer}" ${code}.mo ${code}.catalogue
        DEPENDS "${translations}" "${packer}"
        VERBATIM)
    parlor_embed("${CMAKE_CURRENT_BINARY_DIR}/${code}.catalogue" ${code}.inc)
    target_sources(parlor_text PRIVATE ${code}.inc)
endforeach()
if(EMSCRIPTEN)
    # A visitor needs at most one of them.
    target_compile_definitions(parlor_text PRIVATE PARLOR_FETCHES_CATALOGUES)
endif()
