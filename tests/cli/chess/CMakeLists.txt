parlor_test(chess_cli_tests LINK parlor_chess_cli)
target_compile_definitions(chess_cli_tests PRIVATE ${PARLOR_PACKED_SAMPLES})
