# One target for each layer, so that the linker refuses a call in the wrong direction.
subdir('core')
foreach folder : ['storage', 'entity', 'messaging', 'ecs', 'setup', 'addons']
  subdir(folder)
endforeach
hangar_entity_layer = static_library('hangar-entity-layer', storage_sources, entity_sources,
  messaging_sources, ecs_sources, setup_sources, addons_sources,
  include_directories: private_headers, dependencies: hangar_core)
hangar_entity = declare_dependency(dependencies: hangar_core, link_with: hangar_entity_layer)
subdir('table')
subdir('prefab')
if with_sdl
  subdir('platform')
  subdir('sdl')
endif

# What other projects get: the same objects, as two libraries. Each one's `needs` are its
# dependencies as pkg-config names them, for packaging/library.
installs = not meson.is_subproject()

hangar_dependencies = [cjson, minizip, zlib, utf8proc, math]
hangar_needs = ['libcjson >= 1.7.15', 'minizip', 'zlib', 'libutf8proc']
hangar_objects = []
foreach layer : [hangar_core_layer, hangar_entity_layer, hangar_table_layer, hangar_prefab_layer]
  hangar_objects += layer.extract_all_objects(recursive: false)
endforeach
hangar_library = static_library('hangar', objects: hangar_objects, install: installs)
hangar_dep = declare_dependency(
  include_directories: public_headers, link_with: hangar_library, dependencies: hangar_dependencies)
meson.override_dependency('hangar', hangar_dep)

hangar_sdl_dependencies = [sdl2, sdl2_image, sdl2_mixer, sdl2_ttf, sndfile]
hangar_sdl_needs = ['sdl2 >= 2.26', 'SDL2_image >= 2.6', 'SDL2_mixer >= 2.6', 'SDL2_ttf >= 2.20',
                    'sndfile >= 1.1']
if with_sdl
  hangar_sdl_objects = hangar_sdl_layer.extract_all_objects(recursive: false)
  hangar_sdl_library = static_library('hangar-sdl', objects: hangar_sdl_objects, install: installs)
  hangar_sdl_dep = declare_dependency(link_with: hangar_sdl_library,
    dependencies: [hangar_dep, hangar_sdl_dependencies])
  meson.override_dependency('hangar-sdl', hangar_sdl_dep)
endif
