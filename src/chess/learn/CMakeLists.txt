parlor_library(parlor_chess_learn FOLDERS * PUBLIC parlor_chess_study PRIVATE parlor_utf8)

find_path(PARLOR_CSV_DIR csv.h PATHS /usr/include/libfccp /usr/local/include/libfccp
    NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH REQUIRED)
target_include_directories(parlor_chess_learn SYSTEM PRIVATE "${PARLOR_CSV_DIR}")
# g++ reports that the parser cuts a long file name short, which it means to.
target_compile_options(parlor_chess_learn PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-stringop-truncation>)
