find_package(CURL 7.87 REQUIRED)
find_package(Threads REQUIRED)

takeback_layer(USES base PUBLIC Threads::Threads CURL::libcurl)
