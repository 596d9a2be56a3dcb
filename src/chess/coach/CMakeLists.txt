parlor_library(parlor_chess_coach PUBLIC parlor_chess_play Threads::Threads)
