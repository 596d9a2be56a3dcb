# Plays the application on a fake host, with no window.
parlor_library(parlor_app_driver PUBLIC parlor_app parlor_native_files)
target_include_directories(parlor_app_driver PUBLIC "${PROJECT_SOURCE_DIR}/tests")
target_compile_options(parlor_app_driver PRIVATE -O0)
