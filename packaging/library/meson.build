# What `meson install` gives a programmer beside the static libraries: headers, shared libraries, and
# files for pkg-config and CMake. docs/library.md describes them.
version = meson.project_version()
headers = meson.project_source_root() / 'include/hangar'
install_subdir(headers, exclude_directories: with_sdl ? [] : ['sdl'],
  install_dir: get_option('includedir'), install_tag: 'devel')

# The shared libraries have names of their own, so that -lhangar always means the static one. Their
# soname changes with each minor release, since that may make a struct longer.
abi_version = '.'.join(version.split('.')[0], version.split('.')[1])
with_shared = (get_option('b_staticpic') and not on_windows and host_machine.system() != 'darwin')

parts = [{
  'name': 'hangar', 'title': 'Hangar', 'headers': headers,
  'description': 'Pooled entities and moddable JSON tables for games',
  'static': hangar_library, 'objects': hangar_objects, 'dependencies': hangar_dependencies,
  'needs': hangar_needs, 'shared_needs': [],
}]
if with_sdl
  # It has its own hidden copy of the private containers that it uses from core/.
  parts += {
    'name': 'hangar-sdl', 'title': 'Hangar for SDL', 'headers': headers / 'sdl',
    'description': 'Windows, sprites, text, sound, input and asset loading for Hangar',
    'static': hangar_sdl_library, 'objects': hangar_sdl_objects,
    'dependencies': [hangar_core, hangar_sdl_dependencies],
    'needs': ['hangar = ' + version] + hangar_sdl_needs,
    'shared_needs': ['hangar-shared = ' + version, 'sdl2'],
  }
endif

pkgconfig = import('pkgconfig')
shared_libraries = []
foreach part : parts
  pkgconfig.generate(name: part['title'], filebase: part['name'], description: part['description'],
    libraries: ['-L${libdir}', '-l' + part['name'], math], requires: part['needs'])
  if not with_shared
    continue
  endif
  name = part['name'] + '-shared'
  exports = custom_target(output: name + '.exports', capture: true, depends: part['static'],
    command: [find_program('python3'), files('list_exports.py'), part['headers']])
  shared_libraries += shared_library(name, objects: part['objects'],
    link_with: shared_libraries, dependencies: part['dependencies'],
    link_args: '-Wl,--version-script=' + exports.full_path(), link_depends: exports,
    version: version, soversion: abi_version,
    install: true, install_rpath: '$ORIGIN', install_tag: 'devel')
  pkgconfig.generate(name: part['title'] + ', shared', filebase: name,
    description: part['description'],
    libraries: ['-L${libdir}', '-l' + name, math], requires: part['shared_needs'])
endforeach

# Only the way from one folder to the other counts, so the prefix is left out where it can be.
fs = import('fs')
is_in_prefix = not (fs.is_absolute(get_option('libdir')) or fs.is_absolute(get_option('includedir')))
base = is_in_prefix ? '/prefix' : get_option('prefix')
foreach file : ['hangar-config.cmake', 'hangar-config-version.cmake']
  configure_file(input: file + '.in', output: file, configuration: {
      'VERSION': version,
      'ABI_VERSION': abi_version,
      'LIBRARY_FOLDER': base / get_option('libdir'),
      'HEADER_FOLDER': base / get_option('includedir'),
      'MATH': math.found() ? 'm' : '',
      'WITH_SDL': with_sdl.to_int(),
      'HANGAR_NEEDS': ' '.join(hangar_needs).replace(' >= ', '>='),
      'SDL_NEEDS': ' '.join(hangar_sdl_needs).replace(' >= ', '>='),
    },
    install_dir: get_option('libdir') / 'cmake/hangar', install_tag: 'devel')
endforeach
