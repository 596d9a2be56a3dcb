add_subdirectory(engines)
add_subdirectory(storage)
add_subdirectory(threads)
add_subdirectory(jobs)
