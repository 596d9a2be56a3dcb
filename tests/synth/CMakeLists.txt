# Both games' cues are tested here, because each must differ from, and be as loud as, all the others.
parlor_test(synth_tests
    SOURCES cues_test.cpp mixer_test.cpp music_test.cpp notation_test.cpp voice_test.cpp
    LINK parlor_chess_sound parlor_wordmonger_sound Threads::Threads)
target_sources(synth_tests PRIVATE listening.cpp)
# The measurements run over millions of samples.
set_source_files_properties(listening.cpp PROPERTIES
    COMPILE_OPTIONS -O2 SKIP_PRECOMPILE_HEADERS ON SKIP_UNITY_BUILD_INCLUSION ON)
