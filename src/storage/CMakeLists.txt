parlor_library(parlor_storage
    SOURCES data_folder.cpp database.cpp folder_lock.cpp form.cpp sqlite.cpp store.cpp
    PUBLIC parlor_base nlohmann_json::nlohmann_json
    PRIVATE SQLite::SQLite3)
