add_subdirectory(engines)
add_subdirectory(storage)
