pkg_check_modules(sodium REQUIRED IMPORTED_TARGET libsodium)
takeback_tests(PkgConfig::sodium)
