if(PARLOR_WITH_SOUND)
    add_subdirectory(audio)
endif()
add_subdirectory(host)
add_subdirectory(kit)
add_subdirectory(shell)
add_subdirectory(chess)
add_subdirectory(wordmonger)

# The module Parlor.Views is generated from the application's views and the tokens.
set(views "${QT_QML_OUTPUT_DIRECTORY}/Parlor/Views")
set(tokens "${PROJECT_SOURCE_DIR}/assets/tokens.json")
add_custom_command(OUTPUT views.cpp
    COMMAND "${CMAKE_COMMAND}" -E rm -rf "${views}"
    COMMAND parlor-front-end-types qml "${tokens}" "${views}"
    COMMAND Qt6::rcc --name views --no-compress --output views.cpp "${views}/views.qrc"
    DEPENDS parlor-front-end-types "${tokens}"
    VERBATIM)
add_library(parlor_qt_resources OBJECT views.cpp)
target_link_libraries(parlor_qt_resources PRIVATE Qt6::Core)

file(GLOB_RECURSE art CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/assets/art/*.svg")
qt_add_resources(parlor_qt_resources art PREFIX / BASE "${PROJECT_SOURCE_DIR}/assets" FILES ${art})
set_target_properties(parlor_qt_resources PROPERTIES UNITY_BUILD OFF)

# The application with every QML module that it loads, for the program and for its tests.
add_library(parlor_qt INTERFACE)
target_link_libraries(parlor_qt INTERFACE $<TARGET_OBJECTS:parlor_qt_resources> parlor_qt_resources parlor_qt_host
    parlor_qt_hostplugin parlor_qt_kitplugin parlor_qt_shellplugin parlor_qt_chessplugin parlor_qt_wordmongerplugin)

parlor_executable(parlor SOURCES main.cpp LINK parlor_qt $<TARGET_NAME_IF_EXISTS:parlor_audio>)
target_compile_options(parlor PRIVATE ${PARLOR_SCREEN_OPTIMIZATION})
