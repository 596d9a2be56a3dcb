parlor_test(data_cli_tests LINK parlor_data_cli parlor_native_storage)
target_compile_definitions(data_cli_tests PRIVATE PARLOR_SAMPLES="${PROJECT_SOURCE_DIR}/tests/golden/samples")
