parlor_screens(parlor_chess_screens FOLDERS *
    PUBLIC parlor_screens parlor_chess_saves parlor_chess_sound)
