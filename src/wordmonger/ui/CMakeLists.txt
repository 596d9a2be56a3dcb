parlor_qml_module(parlor_wordmonger_ui URI Parlor.WordMonger
    SOURCES
        board_input.cpp board_input.hpp
        readouts.cpp readouts.hpp
        run.cpp run.hpp
        run_events.cpp run_events.hpp
        scores.cpp scores.hpp
        tile_model.cpp tile_model.hpp
        word_monger.cpp word_monger.hpp
    LINK Qt6::Quick parlor_kit parlor_platform parlor_wordmonger_english parlor_wordmonger_play
    USES Parlor.Platform)
