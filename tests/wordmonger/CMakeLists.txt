add_subdirectory(lexicon)
add_subdirectory(rules)
add_subdirectory(play)
add_subdirectory(saves)
