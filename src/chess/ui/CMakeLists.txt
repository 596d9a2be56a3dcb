parlor_qml_module(parlor_chess_ui URI Parlor.Chess
    SOURCES
        adviser.cpp adviser.hpp
        background_search.cpp background_search.hpp
        board_input.cpp board_input.hpp
        board_model.cpp board_model.hpp
        chess.hpp
        chess_game.cpp chess_game.hpp
        diagram.cpp diagram.hpp
        exchange.cpp exchange.hpp
        game_export.cpp game_export.hpp
        game_file.cpp game_file.hpp
        game_viewer.cpp game_viewer.hpp
        game_preview.hpp
        live_match.cpp live_match.hpp
        move_list_model.cpp move_list_model.hpp
        piece_model.cpp piece_model.hpp
        play_timer.cpp play_timer.hpp
        records.cpp records.hpp
        save_list.cpp save_list.hpp
        saved_match.cpp saved_match.hpp
        table.cpp table.hpp
    LINK parlor_chess_play parlor_kit parlor_platform
    USES Parlor.Platform)
