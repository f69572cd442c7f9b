# These are the short forms; docs/contributing.md gives the commands for the long ones.
if not find_program('Xvfb', required: false).found()
  subdir_done()
endif

tour = declare_dependency(
  dependencies: [test_support, starwake_screens],
  link_with: static_library('test-tour', 'tour.c', 'routes.c', 'pranks.c',
    dependencies: [test_support, starwake_screens]))

can_count_heap = cc.has_function('mallinfo2', prefix: '#include <malloc.h>')
foreach name : ['monkey', 'quitting'] + (can_count_heap ? ['soak'] : [])
  program = executable('test_' + name, 'test_' + name + '.c', dependencies: tour)
  test(name, python, args: ['-B', files('../screens/desktop.py'), program.full_path()],
    depends: program,
    env: {
      'CMOCKA_MESSAGE_OUTPUT': 'TAP',
      'GLIBC_TUNABLES': 'glibc.malloc.tcache_count=0', # or freed blocks count as in use
      'SDL_AUDIODRIVER': 'dummy',
      'GAME_FOLDER': meson.project_source_root(),
    },
    suite: 'endurance', protocol: 'tap', timeout: 180)
endforeach
