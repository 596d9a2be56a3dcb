parlor_qml_module(parlor_app URI Parlor.App
    LINK Qt6::Quick Qt6::Svg CLI11::CLI11 parlor_kit parlor_platform
        parlor_wordmonger_ui parlor_chess_ui
    USES Parlor.Platform)

file(GLOB translation_files CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/translations/*.ts")
qt_add_lrelease(parlor_app TS_FILES ${translation_files} QM_FILES_OUTPUT_VARIABLE qm_files OPTIONS -silent)
qt_add_resources(parlor_app translations PREFIX /translations BASE "${CMAKE_CURRENT_BINARY_DIR}" FILES ${qm_files})

# The application with every QML module that it loads, for the program and for its tests.
add_library(parlor_app_with_modules INTERFACE)
target_link_libraries(parlor_app_with_modules INTERFACE
    parlor_app parlor_appplugin parlor_kitplugin parlor_platformplugin
    parlor_wordmonger_uiplugin parlor_chess_uiplugin)

parlor_executable(parlor SOURCES main.cpp LINK parlor_app_with_modules parlor_audio)
