# `main` for tests that need Qt: no display, and any warning fails the test.
parlor_library(parlor_qt_test_main SOURCES qt_main.cpp PUBLIC GTest::gtest Qt6::Gui Qt6::Test)

# Drives the real application as a player would.
parlor_library(parlor_app_driver SOURCES app_driver.cpp
    PUBLIC parlor_app_with_modules parlor_qt_test_main)
target_include_directories(parlor_app_driver PUBLIC "${PROJECT_SOURCE_DIR}/tests")
target_compile_options(parlor_app_driver PRIVATE -O0)
