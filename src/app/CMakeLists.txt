parlor_qml_module(parlor_app URI Parlor.App
    SOURCES application.cpp application.hpp launch_options.cpp launch_options.hpp
    LINK Qt6::Quick Qt6::Svg CLI11::CLI11 parlor_kit parlor_platform
    USES Parlor.Platform)

# The application with every QML module that it loads, for the program and for its tests.
add_library(parlor_app_with_modules INTERFACE)
target_link_libraries(parlor_app_with_modules INTERFACE
    parlor_app parlor_appplugin parlor_kitplugin parlor_platformplugin)

parlor_executable(parlor SOURCES main.cpp LINK parlor_app_with_modules)
