parlor_library(parlor_wordmonger_cli
    SOURCES bonus_command.cpp check_command.cpp run.cpp solve_command.cpp word_input.cpp
    PUBLIC parlor_wordmonger_lexicon
    PRIVATE CLI11::CLI11)

parlor_executable(parlor-words SOURCES main.cpp LINK parlor_wordmonger_cli parlor_wordmonger_english)
