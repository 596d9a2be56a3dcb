parlor_qml_module(parlor_qt_host URI Parlor.Host
    LINK Qt6::Quick Qt6::Svg CLI11::CLI11 parlor_app parlor_native_engines parlor_native_jobs parlor_native_storage)

if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    find_package(Qt6 REQUIRED COMPONENTS DBus)
    target_link_libraries(parlor_qt_host PRIVATE Qt6::DBus)
endif()

# Apart from the rest, since CLI11 is slow to compile.
set_source_files_properties(launch_options.cpp PROPERTIES UNITY_GROUP command_line)
