parlor_library(parlor_chess_engine
    SOURCES choose_move.cpp classic_endgame.cpp classic_evaluation.cpp classic_exchange.cpp
        classic_ordering.cpp classic_search.cpp level.cpp search_budget.cpp
    PUBLIC parlor_chess_rules)
