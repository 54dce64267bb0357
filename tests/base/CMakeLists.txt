takeback_tests()
