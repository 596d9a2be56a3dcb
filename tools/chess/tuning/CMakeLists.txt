parlor_library(parlor_chess_tuning PUBLIC parlor_chess_tools)
# Lets the compiler reorder the sums, which makes training several times faster.
set_source_files_properties(network_trainer.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS -ffast-math)

parlor_executable(chess_tuner FOLDER tools/bin SOURCES main.cpp LINK parlor_chess_tuning CLI11::CLI11)
