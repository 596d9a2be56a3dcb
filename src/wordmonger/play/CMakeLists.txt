parlor_library(parlor_wordmonger_play
    SOURCES daily.cpp hint.cpp journal.cpp recap.cpp replay.cpp run_summary.cpp
        gesture_recognizer.cpp ideas.cpp planner.cpp save.cpp score_table.cpp selection.cpp session.cpp
        simulated_player.cpp simulation.cpp solver.cpp stroke.cpp tutorial.cpp word_book.cpp
    PUBLIC parlor_storage parlor_wordmonger_lexicon parlor_wordmonger_rules
    PRIVATE nlohmann_json::nlohmann_json)
