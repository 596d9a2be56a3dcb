# The two WebAssembly modules. host/worker/wasm.ts describes the first to TypeScript.

foreach(hot parlor_chess_rules parlor_chess_engine)
    target_compile_options(${hot} PRIVATE -O3)
endforeach()
# What the engine does once a move, or less often, stays small.
set(engine "${PROJECT_SOURCE_DIR}/src/chess/engine")
file(GLOB cold "${engine}/book*.cpp" "${engine}/choose_move.cpp" "${engine}/master.cpp" "${engine}/human/*.cpp"
    "${engine}/strong/engine.cpp" "${engine}/strong/root_search.cpp" "${engine}/strong/network/network.cpp")
set_property(SOURCE ${cold} TARGET_DIRECTORY parlor_chess_engine APPEND PROPERTY COMPILE_OPTIONS -Oz)
set_property(SOURCE "${engine}/strong/network/kernels.cpp" TARGET_DIRECTORY parlor_chess_engine
    APPEND PROPERTY COMPILE_OPTIONS -msimd128)
foreach(warm parlor_synth parlor_wordmonger_lexicon)
    target_compile_options(${warm} PRIVATE -O2)
endforeach()

# The application and its jobs, for Workers.
parlor_executable(parlor SOURCES bindings.cpp blob_files.cpp downloaded_files.cpp web_formats.cpp web_host.cpp
    LINK parlor_app)
set_target_properties(parlor PROPERTIES SUFFIX .mjs)
target_link_options(parlor PRIVATE -lembind --no-entry -sENVIRONMENT=worker -sFILESYSTEM=0 -sSTACK_SIZE=2MB
    -sALLOW_MEMORY_GROWTH -sINITIAL_HEAP=4MB
    # The smaller allocator. The search allocates next to nothing.
    -sMALLOC=emmalloc
    # The content security policy allows no eval.
    -sDYNAMIC_EXECUTION=0
    # frontends/web/split-module chooses functions by name, and then drops the names.
    --profiling-funcs)

# The mixer, for an AudioWorklet, which can run none of Emscripten's script.
parlor_executable(mixer SOURCES mixer.cpp "${PROJECT_SOURCE_DIR}/src/app/sound_player.cpp"
    LINK parlor_chess_sound parlor_wordmonger_sound)
set_target_properties(mixer PROPERTIES SUFFIX .wasm)
target_link_options(mixer PRIVATE --no-entry -sSTANDALONE_WASM -sFILESYSTEM=0 -sINITIAL_HEAP=8MB)
