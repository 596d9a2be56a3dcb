parlor_test(chess_ui_tests OWN_MAIN
    SOURCES chess_driver.cpp screens_test.cpp single_player_test.cpp table_test.cpp two_player_test.cpp
    LINK parlor_app_driver)
