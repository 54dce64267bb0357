find_package(Threads REQUIRED)
takeback_layer(USES facts os PUBLIC Threads::Threads)
