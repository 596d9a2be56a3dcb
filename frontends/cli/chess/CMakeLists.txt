parlor_library(parlor_chess_uci
    SOURCES go_command.cpp position_command.cpp search_thread.cpp uci_jobs.cpp uci_options.cpp
        uci_session.cpp
    PUBLIC parlor_chess_engine parlor_chess_notation parlor_native_threads Threads::Threads)

parlor_library(parlor_chess_cli
    SOURCES command_line.cpp game_file.cpp hint_command.cpp input_file.cpp pgn_command.cpp puzzles_command.cpp
        review_command.cpp
    PUBLIC parlor_chess_uci
    PRIVATE parlor_chess_learn parlor_chess_pgn parlor_native_files CLI11::CLI11 nlohmann_json::nlohmann_json)

parlor_executable(parlor-chess SOURCES main.cpp LINK parlor_chess_cli parlor_native_posix)
