parlor_qml_module(parlor_chess_ui URI Parlor.Chess
    LINK parlor_chess_coach parlor_chess_play parlor_chess_sound parlor_kit parlor_platform
    USES Parlor.Platform)
