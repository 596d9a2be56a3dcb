# Drives the real window as a player would. Its `main` needs no display, and any warning of Qt's fails the test.
parlor_library(parlor_window_driver PUBLIC parlor_qt GTest::gtest Qt6::Test)
target_include_directories(parlor_window_driver PUBLIC "${PROJECT_SOURCE_DIR}/tests")
target_compile_options(parlor_window_driver PRIVATE -O0)
# In an object file of its own, so that a benchmark can bring another `main`.
set_source_files_properties(qt_main.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
