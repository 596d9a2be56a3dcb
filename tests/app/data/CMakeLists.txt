parlor_test(app_data_tests LINK parlor_app_data parlor_chess_saves parlor_wordmonger_saves)
target_compile_definitions(app_data_tests PRIVATE PARLOR_SAMPLES="${PROJECT_SOURCE_DIR}/tests/golden/samples")
