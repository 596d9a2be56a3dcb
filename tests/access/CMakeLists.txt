parlor_test(access_tests OWN_MAIN
    SOURCES chess_speech_test.cpp contrast_test.cpp keyboard_player.cpp tour_test.cpp wordmonger_speech_test.cpp
    LINK parlor_app_driver)
