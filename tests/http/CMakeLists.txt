find_package(CURL REQUIRED)

takeback_tests(CURL::libcurl stand_in_sites)
