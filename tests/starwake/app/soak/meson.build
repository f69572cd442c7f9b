# These are the short forms; docs/contributing.md gives the commands for the long ones.
tour = declare_dependency(
  dependencies: [test_support, starwake_app],
  link_with: static_library('test-tour', 'tour.c', 'routes.c', 'pranks.c',
    dependencies: [test_support, starwake_app]))

can_count_heap = cc.has_function('mallinfo2', prefix: '#include <malloc.h>')
foreach name : ['monkey', 'quitting'] + (can_count_heap ? ['soak'] : [])
  program = executable('test_' + name, 'test_' + name + '.c', dependencies: tour)
  test(name, python, args: [on_a_desktop, program.full_path()], depends: program,
    # Or freed blocks count as in use.
    env: driver_env + {'GLIBC_TUNABLES': 'glibc.malloc.tcache_count=0'},
    suite: 'endurance', protocol: 'tap', timeout: 180)
endforeach

program = executable('test_touch', 'test_touch.c', dependencies: tour)
test('touch', python, args: [on_a_desktop, program.full_path()], depends: program,
  env: driver_env, suite: 'screens', protocol: 'tap', timeout: 180)
