parlor_qml_module(parlor_wordmonger_ui URI Parlor.WordMonger
    LINK Qt6::Quick parlor_kit parlor_platform parlor_wordmonger_english parlor_wordmonger_play
        parlor_wordmonger_sound
    USES Parlor.Platform)
