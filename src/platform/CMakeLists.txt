parlor_qml_module(parlor_platform URI Parlor.Platform
    LINK parlor_kit parlor_storage parlor_synth Threads::Threads)

add_subdirectory(audio)
