# The Debian package that scripts/package makes.

set(PARLOR_MAINTAINER "The Parlor authors <parlor@parlor.invalid>" CACHE STRING "Who answers for the package")

set(package_list "${PROJECT_SOURCE_DIR}/scripts/packages.txt")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${package_list}")
file(READ "${package_list}" packages)
foreach(section run fonts)
    if(NOT packages MATCHES "\n\\[${section}\\]\n([^[#]+)\n\n")
        message(FATAL_ERROR "${package_list} has no [${section}] section")
    endif()
    string(REPLACE "\n" ", " ${section}_packages "${CMAKE_MATCH_1}")
endforeach()
# Qt's reader of SVG images had no package of its own before Debian 13.
string(REPLACE "qt6-svg-plugins?" "qt6-svg-plugins | libqt6svg6 (<< 6.6)" CPACK_DEBIAN_PACKAGE_DEPENDS "${run_packages}")

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME parlor)
set(CPACK_PACKAGE_CONTACT "${PARLOR_MAINTAINER}")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "word puzzle and chess, for touch, mouse or keyboard")
set(CPACK_PACKAGE_DESCRIPTION_FILE "${CMAKE_CURRENT_LIST_DIR}/description.txt")
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "${fonts_packages}, hicolor-icon-theme, shared-mime-info")
set(CPACK_PRE_BUILD_SCRIPTS "${CMAKE_CURRENT_LIST_DIR}/finish.cmake")
include(CPack)
