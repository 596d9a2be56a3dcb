parlor_library(parlor_wordmonger_cli
    SOURCES bonus_command.cpp check_command.cpp daily_command.cpp define_command.cpp journey_command.cpp
        replay_command.cpp run.cpp simulate_command.cpp solve_command.cpp word_input.cpp
    PUBLIC parlor_wordmonger_lexicon
    PRIVATE parlor_wordmonger_saves CLI11::CLI11 Threads::Threads)

parlor_executable(parlor-words SOURCES main.cpp LINK parlor_wordmonger_cli parlor_wordmonger_editions)
