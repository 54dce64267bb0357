find_package(Threads REQUIRED)
takeback_layer(USES facts PUBLIC Threads::Threads)
