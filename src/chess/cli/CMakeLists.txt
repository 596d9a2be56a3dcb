parlor_library(parlor_chess_cli
    SOURCES command_line.cpp go_command.cpp line_io.cpp position_command.cpp search_thread.cpp
        uci_jobs.cpp uci_options.cpp uci_session.cpp
    PUBLIC parlor_chess_engine parlor_chess_notation Threads::Threads
    PRIVATE CLI11::CLI11)

parlor_executable(parlor-chess SOURCES main.cpp LINK parlor_chess_cli)
