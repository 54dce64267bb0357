find_package(LibArchive REQUIRED)

takeback_tests(LibArchive::LibArchive)
