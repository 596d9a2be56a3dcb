parlor_library(parlor_chess_pgn
    SOURCES encoding.cpp game_builder.cpp game_finder.cpp lexer.cpp pgn_game.cpp pgn_reader.cpp
        pgn_writer.cpp spellings.cpp tag_lexer.cpp text_source.cpp
    PUBLIC parlor_chess_notation)
