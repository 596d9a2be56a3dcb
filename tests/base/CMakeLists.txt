parlor_test(base_tests SOURCES random_test.cpp LINK parlor_base)
