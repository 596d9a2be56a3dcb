parlor_qml_module(parlor_platform URI Parlor.Platform
    LINK parlor_kit parlor_storage parlor_synth Qt6::Quick Threads::Threads)

if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    find_package(Qt6 REQUIRED COMPONENTS DBus)
    target_link_libraries(parlor_platform PRIVATE Qt6::DBus)
endif()

add_subdirectory(audio)
