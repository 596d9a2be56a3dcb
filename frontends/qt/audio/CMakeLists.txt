# Apart from the rest of the host, so that tests neither load nor need an audio system.
parlor_library(parlor_audio SOURCES speaker.cpp PUBLIC parlor_synth Qt6::Core PRIVATE Qt6::Multimedia)
