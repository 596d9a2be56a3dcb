parlor_library(parlor_synth
    SOURCES control_cues.cpp jukebox.cpp limiter.cpp mixer.cpp music.cpp offline.cpp phrase.cpp recipe.cpp
        reverb.cpp score_reader.cpp sheet.cpp voice.cpp
    PUBLIC parlor_base
    PRIVATE FastFloat::fast_float)
