parlor_library(parlor_data_cli PRIVATE parlor_app_data parlor_native_storage CLI11::CLI11)

parlor_executable(parlor-data SOURCES main.cpp LINK parlor_data_cli parlor_native_posix)
