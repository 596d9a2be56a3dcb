parlor_test(robustness_tests OWN_MAIN
    SOURCES disk_faults_test.cpp kill_test.cpp ledger.cpp monkey.cpp monkey_test.cpp player.cpp samples_test.cpp
    LINK parlor_app_driver)
target_compile_definitions(robustness_tests PRIVATE PARLOR_SAMPLES="${CMAKE_CURRENT_SOURCE_DIR}/samples")
