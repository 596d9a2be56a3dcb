parlor_library(parlor_native_files PUBLIC parlor_host PRIVATE Iconv::Iconv LibArchive::LibArchive PkgConfig::uchardet)
