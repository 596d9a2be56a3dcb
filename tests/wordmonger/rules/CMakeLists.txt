parlor_test(wordmonger_rules_tests
    SOURCES bomb_test.cpp bonus_test.cpp deal_test.cpp level_test.cpp possible_words_test.cpp slide_test.cpp
        word_test.cpp
    LINK parlor_wordmonger_rules)
