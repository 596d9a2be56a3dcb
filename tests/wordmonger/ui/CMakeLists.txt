parlor_test(wordmonger_ui_tests OWN_MAIN
    SOURCES playing_test.cpp
    LINK parlor_app_driver)
