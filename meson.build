project('starwake', 'c',
  version: '1.1.0',
  license: 'MIT',
  meson_version: '>=1.0.0',
  default_options: ['c_std=c17', 'cpp_std=c++17', 'warning_level=3', 'buildtype=debugoptimized'])

cc = meson.get_compiler('c')

# A fused multiply-add rounds differently, and a run must be the same on every machine. At -O2 gcc
# vectorises a system's loop, and inlines a library's public functions, only when asked.
code_arguments = cc.get_supported_arguments('-ffp-contract=off', '-fno-math-errno',
  '-ftree-vectorize', get_option('b_staticpic') ? '-fno-semantic-interposition' : [])
add_project_arguments(code_arguments, cc.get_supported_arguments('-Wconversion', '-Wshadow'),
  language: 'c')

on_windows = host_machine.system() == 'windows'
if on_windows # MinGW's isfinite warns of every double, in a branch that it never takes
  add_project_arguments(cc.get_supported_arguments('-Wno-float-conversion'), language: 'c')
endif
in_browser = host_machine.system() == 'emscripten'

# A project that takes this one as a subproject wants Hangar alone, and may have no SDL.
game_is_default = not meson.is_subproject() and not get_option('sdl').disabled()
with_game = get_option('game').enabled() or (get_option('game').auto() and game_is_default)
sdl_need = with_game ? true : get_option('sdl')

math = cc.find_library('m', required: false)
cjson = dependency('libcjson', version: '>=1.7.15', include_type: 'system')
minizip = dependency('minizip', version: '>=1.1', include_type: 'system')
zlib = dependency('zlib', include_type: 'system')
utf8proc = dependency('libutf8proc', version: '>=2.6', include_type: 'system')
sdl2 = dependency('sdl2', version: '>=2.26', required: sdl_need, include_type: 'system')
sdl2_image = dependency('SDL2_image', version: '>=2.6', required: sdl_need, include_type: 'system')
sdl2_mixer = dependency('SDL2_mixer', version: '>=2.6', required: sdl_need, include_type: 'system')
sdl2_ttf = dependency('SDL2_ttf', version: '>=2.20', required: sdl_need, include_type: 'system')
sndfile = dependency('sndfile', version: '>=1.1', required: sdl_need, include_type: 'system')
with_sdl = (sdl2.found() and sdl2_image.found() and sdl2_mixer.found() and sdl2_ttf.found() and
            sndfile.found())

public_headers = include_directories('include')
private_headers = include_directories('src')

subdir('src/hangar')
if installs
  subdir('packaging/library')
endif
if not with_game
  subdir_done()
endif

python = find_program('python3')
data_folder = get_option('datadir') / 'starwake'

subdir('src/starwake')
subdir('bench/starwake')
resources = []
windows_console = []
if on_windows
  subdir('packaging/windows')
endif
starwake = executable('starwake', 'src/starwake/main.c', starwake_bench_sources, resources,
  windows_console, win_subsystem: 'windows', dependencies: starwake_commands, install: true)
if in_browser
  # The same objects as a command for Node, which runs `check` and `verify` on real files.
  executable('starwake-node', objects: starwake.extract_all_objects(recursive: false),
    dependencies: starwake_commands, link_depends: 'tools/web/node-environment.js',
    link_args: ['-O1', '-sENVIRONMENT=node', '-sMODULARIZE=0', '-sEXPORT_NAME=Module',
                '-sINVOKE_RUN', '-sEXIT_RUNTIME', '-sNODERAWFS', '-sWASM_ASYNC_COMPILATION=0',
                '--pre-js=' + meson.project_source_root() / 'tools/web/node-environment.js'])
endif
subdir('packaging')
subdir('examples')

cmocka = dependency('cmocka', required: get_option('tests'), include_type: 'system')
if cmocka.found()
  subdir('tests')
  # These two borrow the tests' sample tables and pictures.
  subdir('bench/tables')
  subdir('bench/drawing')
endif

subdir('bench/hangar')
hangar_bench = executable('hangar-bench', entity_bench_sources, dependencies: [hangar_entity, entt],
  c_args: entity_bench_arguments, cpp_args: entity_bench_arguments + code_arguments)
test('hangar-bench', python, args: [entity_bench_check, hangar_bench, entity_bench_impls],
  suite: 'bench')
