parlor_test(base_tests SOURCES line_reader_test.cpp random_test.cpp LINK parlor_base)
