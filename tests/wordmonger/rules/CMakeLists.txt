parlor_test(wordmonger_rules_tests
    SOURCES bird_test.cpp bomb_test.cpp bonus_test.cpp crack_test.cpp deal_test.cpp level_test.cpp mode_test.cpp
        lock_test.cpp possible_words_test.cpp rocket_test.cpp slide_test.cpp word_test.cpp
    LINK parlor_wordmonger_rules)
