parlor_test(chess_cli_tests
    SOURCES go_command_test.cpp pgn_command_test.cpp review_command_test.cpp search_thread_test.cpp uci_test.cpp
    LINK parlor_chess_cli)
target_compile_definitions(chess_cli_tests PRIVATE ${PARLOR_PACKED_SAMPLES})
