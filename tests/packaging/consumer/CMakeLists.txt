# The same project for CMake, as docs/library.md describes it, with each kind of library.
cmake_minimum_required(VERSION 3.16)
project(consumer C)
find_package(hangar 1.0 REQUIRED)

foreach(kind "" _shared)
  add_executable(entities${kind} entities.c)
  target_link_libraries(entities${kind} hangar::hangar${kind})
  if(TARGET hangar::sdl)
    add_executable(drawing${kind} drawing.c)
    target_link_libraries(drawing${kind} hangar::sdl${kind})
  endif()
endforeach()
