parlor_library(parlor_native_engines
    PUBLIC parlor_chess_engine parlor_chess_notation parlor_chess_saves parlor_host Threads::Threads)
