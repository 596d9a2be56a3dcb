parlor_test(storage_tests SOURCES data_folder_test.cpp store_test.cpp LINK parlor_storage)
