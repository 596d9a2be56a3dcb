# cmake -DINPUT=file -DOUTPUT=file.inc -P embed.cmake
# Writes a file's bytes as a std::string_view literal.

file(READ "${INPUT}" digits HEX)
string(REGEX REPLACE "(..)" "\\\\x\\1" escaped "${digits}")
file(WRITE "${OUTPUT}" "\"${escaped}\"sv\n")
