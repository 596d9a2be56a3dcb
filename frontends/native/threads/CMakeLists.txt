parlor_library(parlor_native_threads PUBLIC parlor_base Threads::Threads)
