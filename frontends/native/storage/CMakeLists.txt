parlor_library(parlor_native_storage PUBLIC parlor_native_posix parlor_store Threads::Threads PRIVATE SQLite::SQLite3)
