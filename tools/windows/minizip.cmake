# build-libraries gives minizip this, since Debian's source package has only Autotools files.
cmake_minimum_required(VERSION 3.20)
project(minizip C)
add_library(minizip ioapi.c unzip.c zip.c)
install(TARGETS minizip)
install(FILES ioapi.h unzip.h zip.h DESTINATION include/minizip)
