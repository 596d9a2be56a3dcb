parlor_library(parlor_wordmonger_lexicon
    SOURCES dictionary.cpp letters.cpp pack.cpp packed_lexicon.cpp
    PUBLIC parlor_base)

if(EMSCRIPTEN)
    # The native build has made the words. The browser fetches their definitions, in frontends/web/bridge.
    set(english_bytes "${PARLOR_NATIVE_BUILD}/src/wordmonger/lexicon/english_lexicon.cpp")
else()
    set(english_bytes english_lexicon.cpp english_dictionary.cpp)
    list(TRANSFORM english_bytes PREPEND "${CMAKE_CURRENT_BINARY_DIR}/")
    file(GLOB word_sources "${PARLOR_SCOWL_DIR}/*-words.*" "${PARLOR_WORDNET_DIR}/data.*")
    add_custom_command(OUTPUT ${english_bytes} english_dictionary.bin
        COMMAND parlor-lexicon-builder "${PARLOR_SCOWL_DIR}" "${PARLOR_WORDNET_DIR}"
            "${CMAKE_CURRENT_SOURCE_DIR}/lists" "${CMAKE_CURRENT_BINARY_DIR}"
        DEPENDS parlor-lexicon-builder ${word_sources}
            lists/add.txt lists/block.txt lists/bonus.txt lists/definitions.txt lists/remove.txt
        COMMENT "Building the lexicon and definitions from SCOWL and WordNet"
        VERBATIM)
endif()
# The standard promises string literals of only 64 KB; g++ and clang have no such limit.
set_source_files_properties(${english_bytes} PROPERTIES
    SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS -Wno-overlength-strings)

parlor_library(parlor_wordmonger_english
    SOURCES editions.cpp english.cpp ${english_bytes}
    PUBLIC parlor_wordmonger_lexicon)
