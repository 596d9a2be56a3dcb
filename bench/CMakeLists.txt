add_subdirectory(chess)
add_subdirectory(storage)
add_subdirectory(synth)
add_subdirectory(wordmonger)
