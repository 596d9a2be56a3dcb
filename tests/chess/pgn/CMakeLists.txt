parlor_test(chess_pgn_tests
    SOURCES encodings_test.cpp quirks_test.cpp refusals_test.cpp writer_test.cpp
    LINK parlor_chess_pgn)
