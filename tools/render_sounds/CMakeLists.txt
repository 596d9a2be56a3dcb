parlor_executable(render_sounds FOLDER tools/bin SOURCES main.cpp
    LINK parlor_chess_sound parlor_wordmonger_sound)
