# What `cmake --install` installs. The programs carry their own QML, art, translations and words.

set(programs parlor-chess parlor-data parlor-words)
if(PARLOR_WITH_QT)
    list(APPEND programs parlor)
endif()

set(CMAKE_INSTALL_DOCDIR "${CMAKE_INSTALL_DATAROOTDIR}/doc/parlor")

install(TARGETS ${programs})
foreach(program IN LISTS programs)
    configure_file(man/${program}.6.in ${program}.6 @ONLY)
    install(FILES "${CMAKE_CURRENT_BINARY_DIR}/${program}.6" DESTINATION "${CMAKE_INSTALL_MANDIR}/man6")
endforeach()
install(FILES ../LICENSE ../README.md ../THIRD_PARTY_NOTICES.md TYPE DOC)
install(DIRECTORY ../docs ../licenses TYPE DOC)

if(PARLOR_WITH_QT)
    install(FILES parlor.desktop DESTINATION "${CMAKE_INSTALL_DATADIR}/applications")
    install(FILES local.parlor.Parlor.metainfo.xml DESTINATION "${CMAKE_INSTALL_DATADIR}/metainfo")
    install(FILES ../assets/art/app/icon.svg RENAME parlor.svg
        DESTINATION "${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps")
    include(debian/package.cmake)
endif()
