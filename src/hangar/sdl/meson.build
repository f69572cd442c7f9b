# Each folder uses only those above it:
#   common/     pictures, the content of an asset, reasons for failure, the clock
#   audio/      the sound device, the mixer, and sound files as streams
#   assets/     decoding files, on threads
#   draw/       the window and the canvas, on a GPU or in software
#   layers/     sprites drawn in order, and the sprite component
#   text/       fonts and lines of text
#   input/      keys, the mouse and pads
#   inspector/  the panels that show a world at work
#   game/       the ready loop, which puts all these together
hangar_sdl_layer = static_library('hangar-sdl-layer',
  'assets/audio_formats.c',
  'assets/decode.c',
  'assets/image.c',
  'assets/image_formats.c',
  'assets/load_queue.c',
  'assets/loop_tags.c',
  'assets/resolver.c',
  'assets/store.c',
  'assets/tickets.c',
  'audio/audio.c',
  'audio/mixer.c',
  'audio/stream.c',
  'common/clock.c',
  'common/picture.c',
  'common/reason.c',
  'draw/canvas.c',
  'draw/copies.c',
  'draw/gpu.c',
  'draw/resample.c',
  'draw/shapes.c',
  'draw/software.c',
  'draw/spans.c',
  'draw/sprites.c',
  'draw/view.c',
  'draw/window.c',
  on_windows ? 'draw/system_windows.c' : [],
  'game/components.c',
  'game/controls.c',
  'game/drawing.c',
  'game/files.c',
  'game/frame.c',
  'game/lifetime.c',
  'game/run.c',
  'input/controls.c',
  'input/input.c',
  'input/pads.c',
  'inspector/entity_pane.c',
  'inspector/inspector.c',
  'inspector/layout.c',
  'inspector/list_panes.c',
  'inspector/overlay.c',
  'inspector/pen.c',
  'inspector/pools_pane.c',
  'inspector/record.c',
  'inspector/tree_pane.c',
  'layers/draw_list.c',
  'layers/sprite_component.c',
  'text/font.c',
  'text/system_fonts.c',
  'text/text.c',
  include_directories: private_headers,
  dependencies: [hangar_prefab, sdl2, sdl2_image, sdl2_mixer, sdl2_ttf, sndfile])
hangar_sdl = declare_dependency(dependencies: [hangar_prefab, sdl2], link_with: hangar_sdl_layer)
