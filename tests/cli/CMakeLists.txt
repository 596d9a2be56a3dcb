add_subdirectory(chess)
add_subdirectory(words)
