parlor_library(parlor_wordmonger_rules
    SOURCES board.cpp bomb.cpp bonus.cpp cell.cpp deal.cpp figures.cpp gravity.cpp level.cpp lock.cpp
        possible_words.cpp score.cpp slide.cpp step.cpp word.cpp
    PUBLIC parlor_base)
