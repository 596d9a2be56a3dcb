add_subdirectory(base)
add_subdirectory(chess)
add_subdirectory(wordmonger)
