set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS book.txt)
file(READ book.txt book_text)
file(CONFIGURE OUTPUT generated/book_text.inc CONTENT "R\"book(@book_text@)book\"\n" @ONLY)

parlor_library(parlor_chess_engine FOLDERS classic strong
    PUBLIC parlor_chess_rules
    PRIVATE parlor_chess_notation)
target_include_directories(parlor_chess_engine PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/generated")
