# Qt, and the shape of a QML module.

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Qml Quick Svg)
if(PARLOR_TESTS)
    find_package(Qt6 REQUIRED COMPONENTS Test)
endif()
set(QT_QML_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/qml")

# parlor_qml_module(name URI Parlor.X [LINK targets...])
# A static QML module of the QML files in the folder and its subfolders, and of the folder's C++.
# Link `${name}plugin` to load it.
function(parlor_qml_module name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "URI" "LINK")
    file(GLOB_RECURSE qml_files CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" *.qml)
    file(GLOB sources CONFIGURE_DEPENDS *.cpp *.hpp)

    add_library(${name} STATIC ${sources})
    set_target_properties(${name} PROPERTIES
        AUTOMOC ON
        AUTOMOC_MOC_OPTIONS "--include;${PROJECT_SOURCE_DIR}/cmake/moc_prelude.hpp"
        UNITY_BUILD_MODE GROUP
        # Bindings here are light: compiling them to C++ would slow the build and not the game.
        QT_QMLCACHEGEN_ARGUMENTS --only-bytecode)
    parlor_target_defaults(${name})
    target_compile_options(${name} PRIVATE ${PARLOR_SCREEN_OPTIMIZATION})
    target_include_directories(${name} PRIVATE .)
    target_link_libraries(${name} PUBLIC Qt6::Qml Qt6::Gui ${arg_LINK})
    set_source_files_properties(${sources} PROPERTIES UNITY_GROUP sources)

    # Subfolders are for the reader. In the module, every file sees every other.
    foreach(file IN LISTS qml_files)
        cmake_path(GET file FILENAME alias)
        set_source_files_properties(${file} PROPERTIES QT_RESOURCE_ALIAS ${alias})
    endforeach()

    if(PARLOR_QUICK)
        set(options NO_CACHEGEN)
    endif()
    qt_add_qml_module(${name} URI ${arg_URI} VERSION 1.0 RESOURCE_PREFIX /qt/qml NO_LINT ${options}
        DEPENDENCIES QtQuick QML_FILES ${qml_files})

    get_target_property(bytecode ${name} SOURCES)
    list(FILTER bytecode INCLUDE REGEX "_qml\\.cpp$")
    set_source_files_properties(${bytecode} PROPERTIES UNITY_GROUP bytecode)
endfunction()
