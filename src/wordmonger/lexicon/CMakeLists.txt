parlor_library(parlor_wordmonger_lexicon
    SOURCES dictionary.cpp letters.cpp pack.cpp packed_lexicon.cpp shrunk_lexicon.cpp
    PUBLIC parlor_base
    PRIVATE parlor_utf8)

if(EMSCRIPTEN)
    # The native build has made the words. The browser fetches all but one of their files.
    set(word_files "${PARLOR_NATIVE_BUILD}/src/wordmonger/lexicon/first_word_file.cpp")
else()
    set(word_files "${CMAKE_CURRENT_BINARY_DIR}/all_word_files.cpp")
    file(GLOB word_sources "${PARLOR_SCOWL_DIR}/*-words.*" "${PARLOR_WORDNET_DIR}/data.*")
    file(GLOB_RECURSE word_lists CONFIGURE_DEPENDS lists/*.txt)
    add_custom_command(OUTPUT ${word_files} first_word_file.cpp
        COMMAND parlor-lexicon-builder "${PARLOR_SCOWL_DIR}" "${PARLOR_WORDNET_DIR}"
            "${CMAKE_CURRENT_SOURCE_DIR}/lists" "${CMAKE_CURRENT_BINARY_DIR}"
        DEPENDS parlor-lexicon-builder ${word_sources} ${word_lists}
        COMMENT "Building the lexicons and dictionaries"
        VERBATIM)
endif()
# The standard promises string literals of only 64 KB; g++ and clang have no such limit.
set_source_files_properties(${word_files} PROPERTIES
    SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS -Wno-overlength-strings)

parlor_library(parlor_wordmonger_editions
    SOURCES editions.cpp ${word_files}
    PUBLIC parlor_wordmonger_lexicon)
