parlor_test(app_tests OWN_MAIN SOURCES languages_test.cpp launch_options_test.cpp launcher_test.cpp renderer_test.cpp
    sound_test.cpp LINK parlor_app_driver)
