parlor_library(parlor_storage
    SOURCES data_folder.cpp database.cpp sqlite.cpp store.cpp
    PUBLIC parlor_base
    PRIVATE SQLite::SQLite3)
