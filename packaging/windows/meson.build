windows_icon = custom_target(input: '../../assets/images/interface/icon.png', output: 'starwake.ico',
  command: [python, files('make_icon.py'), '@INPUT@', '@OUTPUT@'])
resources = import('windows').compile_resources('starwake.rc', depends: windows_icon,
  depend_files: 'starwake.manifest', include_directories: include_directories('.'))
windows_console = files('console_windows.c')

# A shell does not wait for a windowed program such as starwake.exe. It does wait for this console
# twin, and finds it first when given the bare name.
executable('starwake', '../../src/starwake/main.c', starwake_bench_sources, resources,
  name_suffix: 'com', dependencies: starwake_commands, install: true)
