parlor_library(parlor_chess_coach
    SOURCES
        analysis.cpp
        analyst.cpp
        annotation.cpp
        evaluation.cpp
        explanation.cpp
        material.cpp
        measures.cpp
        practice.cpp
        puzzle.cpp
        review.cpp
        review_cache.cpp
        saved_fields.cpp
        schedule.cpp
        tactics.cpp
        wording.cpp
    PUBLIC parlor_chess_play
    PRIVATE nlohmann_json::nlohmann_json)
