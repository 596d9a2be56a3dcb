parlor_library(parlor_wordmonger_play FOLDERS gestures journey players replays
    PUBLIC parlor_store parlor_wordmonger_editions parlor_wordmonger_rules)
