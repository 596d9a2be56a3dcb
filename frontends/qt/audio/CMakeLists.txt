find_package(Qt6 REQUIRED COMPONENTS Multimedia)

# Apart from the rest of the host, so that tests neither load nor need an audio system.
parlor_library(parlor_audio SOURCES speaker.cpp PUBLIC parlor_synth Qt6::Core PRIVATE Qt6::Multimedia)
target_compile_definitions(parlor_audio INTERFACE PARLOR_WITH_SOUND)
