parlor_library(parlor_chess_people PUBLIC parlor_chess_tools parlor_chess_play)
# Lets the compiler reorder the sums, which makes training several times faster.
set_source_files_properties(learner.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS -ffast-math)

parlor_executable(chess_people FOLDER tools/bin SOURCES main.cpp LINK parlor_chess_people CLI11::CLI11)
