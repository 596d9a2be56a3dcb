parlor_library(parlor_chess_play
    SOURCES autosave.cpp board_gestures.cpp draw_offer.cpp match.cpp match_json.cpp roster.cpp thinker.cpp
    PUBLIC parlor_chess_engine parlor_chess_notation parlor_storage Threads::Threads
    PRIVATE nlohmann_json::nlohmann_json)
