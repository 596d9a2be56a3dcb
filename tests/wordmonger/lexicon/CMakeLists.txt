parlor_test(wordmonger_lexicon_tests
    SOURCES builder_test.cpp dictionary_test.cpp editions_test.cpp english_test.cpp packed_lexicon_test.cpp
        rating_test.cpp romance_test.cpp
    LINK parlor_wordmonger_builder parlor_wordmonger_editions)
