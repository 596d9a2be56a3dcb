parlor_test(chess_engine_tests LINK parlor_chess_engine parlor_chess_notation parlor_native_threads)
target_compile_definitions(chess_engine_tests PRIVATE BOOK_FILE="${PROJECT_SOURCE_DIR}/src/chess/engine/book.txt")
