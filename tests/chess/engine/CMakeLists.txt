parlor_test(chess_engine_tests
    SOURCES book_test.cpp choose_move_test.cpp classic_evaluation_test.cpp handicap_test.cpp
        strong_parts_test.cpp strong_search_test.cpp uci_engine_test.cpp
    LINK parlor_chess_engine parlor_chess_notation)
target_compile_definitions(chess_engine_tests PRIVATE BOOK_FILE="${PROJECT_SOURCE_DIR}/src/chess/engine/book.txt")
