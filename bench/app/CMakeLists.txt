# run.sh builds this, and gives it a display.
parlor_executable(app_bench FOLDER bench/bin SOURCES app_bench.cpp LINK parlor_window_driver)
target_include_directories(app_bench PRIVATE ..)
set_target_properties(app_bench PROPERTIES EXCLUDE_FROM_ALL ON)
