add_subdirectory(chess)
add_subdirectory(synth)
add_subdirectory(wordmonger)
