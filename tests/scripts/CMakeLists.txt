add_test(NAME CheckLayers COMMAND python3 "${CMAKE_CURRENT_SOURCE_DIR}/check_layers_test.py")
set_tests_properties(CheckLayers PROPERTIES LABELS script_tests TIMEOUT 300)
