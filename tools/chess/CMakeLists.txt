parlor_library(parlor_chess_tools
    PUBLIC parlor_chess_cli parlor_chess_coach parlor_chess_engine parlor_native_engines Threads::Threads)
target_include_directories(parlor_chess_tools PUBLIC "${PROJECT_SOURCE_DIR}")

parlor_executable(chess_tools FOLDER tools/bin SOURCES main.cpp LINK parlor_chess_tools CLI11::CLI11)

add_subdirectory(tuning)
add_subdirectory(human)
add_subdirectory(puzzles)
add_subdirectory(lessons)
