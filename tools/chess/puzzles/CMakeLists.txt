parlor_library(parlor_chess_mining PUBLIC parlor_chess_tools parlor_chess_learn)

parlor_executable(chess_puzzles FOLDER tools/bin SOURCES main.cpp LINK parlor_chess_mining CLI11::CLI11)
