parlor_library(parlor_chess_play
    SOURCES
        autosave.cpp
        board_gestures.cpp
        career.cpp
        clock.cpp
        computer_player.cpp
        draw_offer.cpp
        engine_shelf.cpp
        json_fields.cpp
        match.cpp
        match_json.cpp
        match_pgn.cpp
        opponent.cpp
        pgn_index.cpp
        rating.cpp
        recent_games.cpp
        results.cpp
        roster.cpp
        save_slots.cpp
        starts.cpp
        thinker.cpp
        usual_game.cpp
    PUBLIC parlor_chess_engine parlor_chess_notation parlor_chess_pgn parlor_storage Threads::Threads
    PRIVATE nlohmann_json::nlohmann_json)
