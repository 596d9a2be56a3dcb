add_subdirectory(support)

# A program for each folder: chess_window_tests, and so on.
foreach(folder IN ITEMS access chess robustness shell wordmonger)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    if(sources)
        parlor_test(${folder}_window_tests OWN_MAIN SOURCES ${sources} LINK parlor_window_driver)
    endif()
endforeach()

target_compile_definitions(shell_window_tests PRIVATE PARLOR_PROGRAM="$<TARGET_FILE:parlor>")
add_dependencies(shell_window_tests parlor)
target_compile_definitions(robustness_window_tests PRIVATE PARLOR_SAMPLES="${PROJECT_SOURCE_DIR}/tests/golden/samples")
