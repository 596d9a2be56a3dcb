parlor_test(wordmonger_ui_tests OWN_MAIN
    SOURCES first_run_test.cpp hazards_test.cpp modes_test.cpp menu_test.cpp playing_test.cpp scores_test.cpp
        replays_test.cpp
        word_book_test.cpp
    LINK parlor_app_driver)
