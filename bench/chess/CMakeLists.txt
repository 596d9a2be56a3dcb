parlor_benchmark(chess_bench
    SOURCES answer_time_bench.cpp perft_bench.cpp
    LINK parlor_chess_engine parlor_chess_notation)
