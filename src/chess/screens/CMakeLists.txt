parlor_screens(parlor_chess_screens FOLDERS * learn/*
    PUBLIC parlor_screens parlor_chess_saves parlor_chess_sound)
