file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
if(sources)
    parlor_test(chess_screen_tests SOURCES ${sources} LINK parlor_app_driver)
    parlor_compile_by_folder(chess_screen_tests)
endif()
target_compile_definitions(chess_screen_tests PRIVATE ${PARLOR_PACKED_SAMPLES}
    PARLOR_PACKED_PUZZLES="${CMAKE_CURRENT_SOURCE_DIR}/learn/puzzles.csv.zst"
    PARLOR_SAMPLES="${PROJECT_SOURCE_DIR}/tests/golden/samples")
