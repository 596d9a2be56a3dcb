parlor_library(parlor_wordmonger_builder
    SOURCES compile.cpp define.cpp embed.cpp gloss.cpp inflection.cpp quality.cpp scowl.cpp text_file.cpp
        word_lists.cpp wordnet.cpp
    PUBLIC parlor_wordmonger_lexicon)

parlor_executable(parlor-lexicon-builder FOLDER tools/bin SOURCES main.cpp LINK parlor_wordmonger_builder)
