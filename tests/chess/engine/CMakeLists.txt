parlor_test(chess_engine_tests
    SOURCES choose_move_test.cpp classic_evaluation_test.cpp
    LINK parlor_chess_engine parlor_chess_notation)
