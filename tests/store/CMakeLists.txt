parlor_test(store_tests LINK parlor_store)
