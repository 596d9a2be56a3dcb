parlor_library(parlor_wordmonger_builder PUBLIC parlor_wordmonger_lexicon)
target_include_directories(parlor_wordmonger_builder PUBLIC "${PROJECT_SOURCE_DIR}")

parlor_executable(parlor-lexicon-builder FOLDER tools/bin SOURCES main.cpp LINK parlor_wordmonger_builder)
