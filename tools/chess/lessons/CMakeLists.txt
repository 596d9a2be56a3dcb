parlor_library(parlor_chess_proofreading PUBLIC parlor_chess_tools parlor_chess_learn)

parlor_executable(chess_lessons FOLDER tools/bin SOURCES main.cpp LINK parlor_chess_proofreading CLI11::CLI11)
