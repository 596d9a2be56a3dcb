# Part of the application's tests, so that Qt's headers are compiled once for both.
target_sources(app_tests PRIVATE
    kill_test.cpp ledger.cpp monkey.cpp monkey_test.cpp player.cpp)
target_compile_definitions(app_tests PRIVATE PARLOR_SAMPLES="${PROJECT_SOURCE_DIR}/tests/golden/samples")
