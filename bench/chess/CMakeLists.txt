parlor_benchmark(chess_bench
    SOURCES answer_time_bench.cpp perft_bench.cpp review_bench.cpp
    LINK parlor_chess_coach parlor_chess_engine parlor_chess_notation parlor_native_threads)

parlor_benchmark(chess_pgn_bench SOURCES pgn_bench.cpp LINK parlor_chess_pgn)
target_compile_definitions(chess_pgn_bench PRIVATE PARLOR_CHESS_PROGRAM="$<TARGET_FILE:parlor-chess>")
add_dependencies(chess_pgn_bench parlor-chess)
