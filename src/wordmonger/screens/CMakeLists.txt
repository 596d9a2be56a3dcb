parlor_screens(parlor_wordmonger_screens FOLDERS *
    PUBLIC parlor_screens parlor_wordmonger_saves parlor_wordmonger_sound parlor_wordmonger_editions
    PRIVATE parlor_utf8)
