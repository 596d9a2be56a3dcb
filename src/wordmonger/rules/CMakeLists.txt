parlor_library(parlor_wordmonger_rules
    SOURCES bird.cpp board.cpp bomb.cpp bonus.cpp cell.cpp crack.cpp deal.cpp figures.cpp gravity.cpp
        level.cpp lock.cpp possible_words.cpp rocket.cpp score.cpp slide.cpp step.cpp word.cpp
    PUBLIC parlor_base)
