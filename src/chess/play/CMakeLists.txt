parlor_library(parlor_chess_play
    SOURCES
        autosave.cpp
        board_gestures.cpp
        career.cpp
        draw_offer.cpp
        json_fields.cpp
        match.cpp
        match_json.cpp
        match_pgn.cpp
        pgn_index.cpp
        results.cpp
        roster.cpp
        save_slots.cpp
        thinker.cpp
    PUBLIC parlor_chess_engine parlor_chess_notation parlor_chess_pgn parlor_storage Threads::Threads
    PRIVATE nlohmann_json::nlohmann_json)
