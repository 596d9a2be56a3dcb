parlor_test(chess_rules_tests
    SOURCES attacks_test.cpp find_move_test.cpp game_test.cpp position_test.cpp
    LINK parlor_chess_notation)
