project('starwake', 'c',
  version: '0.1.0',
  license: 'MIT',
  meson_version: '>=1.0.0',
  default_options: ['c_std=c17', 'warning_level=3', 'buildtype=debugoptimized'])

cc = meson.get_compiler('c')

# A fused multiply-add rounds differently, and a run must be the same on every machine.
add_project_arguments(
  cc.get_supported_arguments('-ffp-contract=off', '-fno-math-errno', '-Wconversion', '-Wshadow'),
  language: 'c')

math = cc.find_library('m', required: false)
cjson = dependency('libcjson', version: '>=1.7.15', include_type: 'system')
sdl2 = dependency('sdl2', version: '>=2.26', include_type: 'system')
sdl2_image = dependency('SDL2_image', version: '>=2.6', include_type: 'system')
sdl2_mixer = dependency('SDL2_mixer', version: '>=2.6', include_type: 'system')
sdl2_ttf = dependency('SDL2_ttf', version: '>=2.20', include_type: 'system')

public_headers = include_directories('include')
private_headers = include_directories('src')

subdir('src/hangar')

cmocka = dependency('cmocka', required: get_option('tests'), include_type: 'system')
if cmocka.found()
  subdir('tests')
endif
