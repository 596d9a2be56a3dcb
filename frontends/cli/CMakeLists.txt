add_subdirectory(chess)
add_subdirectory(data)
add_subdirectory(words)
