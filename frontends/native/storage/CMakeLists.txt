parlor_library(parlor_native_storage PUBLIC parlor_store Threads::Threads PRIVATE SQLite::SQLite3)
