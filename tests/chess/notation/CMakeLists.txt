parlor_test(chess_notation_tests
    SOURCES fen_test.cpp move_reader_test.cpp move_writers_test.cpp
    LINK parlor_chess_notation)
