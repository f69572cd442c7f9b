windows_icon = custom_target(input: '../../assets/images/interface/icon.png', output: 'starwake.ico',
  command: [python, files('make_icon.py'), '@INPUT@', '@OUTPUT@'])
resources = import('windows').compile_resources('starwake.rc', depends: windows_icon,
  depend_files: 'starwake.manifest', include_directories: include_directories('.'))
