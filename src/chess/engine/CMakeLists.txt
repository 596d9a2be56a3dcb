set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS book.txt)
file(READ book.txt book_text)
file(CONFIGURE OUTPUT generated/book_text.inc CONTENT "R\"book(@book_text@)book\"\n" @ONLY)

parlor_library(parlor_chess_engine
    SOURCES book.cpp book_line.cpp child_process.cpp choose_move.cpp classic_endgame.cpp classic_evaluation.cpp
        classic_exchange.cpp classic_ordering.cpp classic_search.cpp grades.cpp level.cpp search.cpp
        search_budget.cpp uci_engine.cpp
        strong/endings.cpp strong/engine.cpp strong/evaluation.cpp strong/exchange.cpp strong/handicap.cpp
        strong/move_picker.cpp strong/root_search.cpp strong/transposition_table.cpp strong/tree_memory.cpp
        strong/tree_pruning.cpp strong/tree_search.cpp
    PUBLIC parlor_chess_rules Threads::Threads
    PRIVATE parlor_chess_notation)
target_include_directories(parlor_chess_engine PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/generated")
