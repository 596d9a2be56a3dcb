parlor_library(parlor_wordmonger_play
    SOURCES gesture_recognizer.cpp save.cpp selection.cpp session.cpp stroke.cpp tutorial.cpp
    PUBLIC parlor_wordmonger_rules
    PRIVATE nlohmann_json::nlohmann_json)
