parlor_executable(records_bench FOLDER bench/bin SOURCES records_bench.cpp
    LINK parlor_app_data parlor_chess_saves parlor_native_storage)

parlor_executable(library_bench FOLDER bench/bin SOURCES library_bench.cpp
    LINK parlor_app_driver parlor_native_files parlor_native_storage)
