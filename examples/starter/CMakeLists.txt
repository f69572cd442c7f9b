cmake_minimum_required(VERSION 3.16)
project(starter C)
find_package(hangar REQUIRED COMPONENTS sdl)

add_executable(starter main.c)
target_compile_features(starter PRIVATE c_std_11)
target_link_libraries(starter PRIVATE hangar::sdl)

# The game reads its tables and assets from here, so a change to them needs no build.
target_compile_definitions(starter PRIVATE GAME_FOLDER="${PROJECT_SOURCE_DIR}")
