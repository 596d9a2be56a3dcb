parlor_test(golden_samples_tests LINK parlor_chess_saves parlor_wordmonger_saves SQLite::SQLite3)
target_compile_definitions(golden_samples_tests PRIVATE PARLOR_SAMPLES="${CMAKE_CURRENT_SOURCE_DIR}/samples")

find_package(Python3 REQUIRED COMPONENTS Interpreter)
file(GLOB transcripts CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" promised/*.txt current/*.txt)
if(NOT TARGET parlor)
    list(REMOVE_ITEM transcripts promised/window.txt)
endif()
foreach(transcript IN LISTS transcripts)
    add_test(NAME golden/${transcript}
        COMMAND Python3::Interpreter check_transcript.py "$<TARGET_FILE_DIR:parlor-words>" ${transcript} --edition 1
        WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}")
    set_tests_properties(golden/${transcript} PROPERTIES TIMEOUT 300 LABELS golden)
endforeach()
