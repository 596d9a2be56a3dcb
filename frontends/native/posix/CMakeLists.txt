# All that the programs ask of the system beyond standard C++ and their libraries.
parlor_library(parlor_native_posix PUBLIC parlor_store Threads::Threads)
