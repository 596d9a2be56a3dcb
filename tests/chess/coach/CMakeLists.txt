parlor_test(chess_coach_tests
    SOURCES annotation_test.cpp explanation_test.cpp measures_test.cpp practice_test.cpp review_test.cpp
    LINK parlor_chess_coach)
