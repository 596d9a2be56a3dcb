parlor_test(chess_ui_tests OWN_MAIN
    SOURCES chess_driver.cpp exchange_test.cpp opponents_test.cpp practice_test.cpp review_test.cpp
        saves_test.cpp screens_test.cpp single_player_test.cpp table_test.cpp two_player_test.cpp
    LINK parlor_app_driver)

# Everything that races with the computer's thread, kept small for the `thread` preset.
parlor_test(chess_thinking_tests OWN_MAIN
    SOURCES interruption_test.cpp ../play/thinker_test.cpp
    LINK parlor_chess_ui parlor_qt_test_main)
