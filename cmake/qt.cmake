# Qt, and the shape of a QML module.

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui LinguistTools Multimedia Qml Quick Svg)
if(PARLOR_TESTS)
    find_package(Qt6 REQUIRED COMPONENTS Test)
endif()
set(QT_QML_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/qml")

# parlor_qml_module(name URI Parlor.X [LINK targets...] [USES modules...])
# A static QML module of the folder's QML, art and C++ (but main.cpp).
# Link `${name}plugin` to load it.
function(parlor_qml_module name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "URI" "LINK;USES")
    file(GLOB qml_files CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" *.qml)
    file(GLOB art_files CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" art/*.svg)
    file(GLOB sources CONFIGURE_DEPENDS *.cpp *.hpp)
    list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")

    add_library(${name} STATIC ${sources})
    set_target_properties(${name} PROPERTIES
        AUTOMOC ON
        UNITY_BUILD_MODE GROUP
        # Bindings here are light: compiling them to C++ would slow the build and not the game.
        QT_QMLCACHEGEN_ARGUMENTS --only-bytecode)
    parlor_target_defaults(${name})
    target_include_directories(${name} PRIVATE .)
    target_link_libraries(${name} PUBLIC Qt6::Qml Qt6::Gui ${arg_LINK})
    set_source_files_properties(${sources} PROPERTIES UNITY_GROUP sources)

    qt_add_qml_module(${name} URI ${arg_URI} VERSION 1.0 RESOURCE_PREFIX /qt/qml
        DEPENDENCIES QtQuick ${arg_USES} QML_FILES ${qml_files} RESOURCES ${art_files})

    get_target_property(bytecode ${name} SOURCES)
    list(FILTER bytecode INCLUDE REGEX "_qml\\.cpp$")
    set_source_files_properties(${bytecode} PROPERTIES UNITY_GROUP bytecode)
endfunction()
