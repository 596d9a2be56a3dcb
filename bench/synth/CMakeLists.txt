parlor_benchmark(synth_bench SOURCES mixer_bench.cpp LINK parlor_synth)
