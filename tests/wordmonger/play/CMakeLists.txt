parlor_test(wordmonger_play_tests
    SOURCES daily_test.cpp hint_test.cpp replay_test.cpp
        gesture_test.cpp run_properties_test.cpp save_test.cpp session_test.cpp tutorial_test.cpp
        score_table_test.cpp simulation_test.cpp solver_test.cpp recap_test.cpp
        word_book_test.cpp
    LINK parlor_wordmonger_play parlor_wordmonger_english)
