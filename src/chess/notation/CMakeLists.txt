parlor_library(parlor_chess_notation
    SOURCES fen.cpp move_pattern.cpp move_reader.cpp san.cpp text.cpp uci_move.cpp
    PUBLIC parlor_chess_rules)
