parlor_library(parlor_chess_rules
    SOURCES attacks.cpp chess960.cpp dead_position.cpp find_move.cpp game.cpp perft.cpp position.cpp setup.cpp status.cpp
    PUBLIC parlor_base)
