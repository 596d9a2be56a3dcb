add_subdirectory(data)

parlor_test(app_tests LINK parlor_app_driver)
