parlor_library(parlor_wordmonger_sound SOURCES cues.cpp PUBLIC parlor_synth)
