parlor_library(parlor_chess_sound SOURCES cues.cpp PUBLIC parlor_synth)
