set(sources backup_target.cpp chess_saves.cpp libfuzzer_entry.cpp notation_targets.cpp pgn_target.cpp
    puzzles_target.cpp replay_target.cpp save_target.cpp uci_target.cpp wordmonger_saves.cpp)
set(readers parlor_app_data parlor_chess_saves parlor_chess_uci parlor_native_files parlor_wordmonger_editions
    parlor_wordmonger_saves)

parlor_test(fuzz_tests SOURCES ${sources} seeds_test.cpp LINK ${readers})
target_compile_definitions(fuzz_tests PRIVATE PARLOR_FUZZ_DIR="${CMAKE_CURRENT_SOURCE_DIR}")

if(PARLOR_FUZZ)
    parlor_executable(parlor-fuzz SOURCES ${sources} LINK ${readers} -fsanitize=fuzzer)
    target_include_directories(parlor-fuzz PRIVATE "${PROJECT_SOURCE_DIR}/tests")
    # Only the readers' branches should guide the search.
    target_compile_options(parlor-fuzz PRIVATE -O0 -fno-sanitize=fuzzer-no-link)
endif()
