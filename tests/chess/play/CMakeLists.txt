parlor_test(chess_play_tests
    SOURCES board_gestures_test.cpp clock_test.cpp exchange_test.cpp match_test.cpp opponents_test.cpp
        rating_test.cpp recent_games_test.cpp records_test.cpp roster_test.cpp saves_test.cpp thinker_test.cpp
    LINK parlor_chess_play)
