parlor_test(base_tests LINK parlor_base)
