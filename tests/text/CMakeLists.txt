parlor_test(text_tests LINK parlor_text)
