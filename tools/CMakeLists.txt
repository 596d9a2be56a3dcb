add_subdirectory(chess)
add_subdirectory(render_sounds)
