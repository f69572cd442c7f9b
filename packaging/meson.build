# What `meson install` adds to the program. The tags let a package take the game alone.
install_data('../mod.json', install_dir: data_folder, install_tag: 'runtime')
foreach folder : ['data', 'assets']
  install_subdir('..' / folder, install_dir: data_folder, install_tag: 'runtime')
endforeach

doc_folder = get_option('datadir') / 'doc/starwake'
install_data('../LICENSE', '../CHANGELOG.md', install_dir: doc_folder, install_tag: 'doc')
install_subdir('../docs', install_dir: doc_folder, install_tag: 'doc')
install_subdir('../examples', exclude_files: ['meson.build', 'lessons/meson.build'],
  install_dir: doc_folder, install_tag: 'doc')
install_data('../assets/images/wake/lesson.png', # docs/playing.md shows it
  install_dir: doc_folder / 'assets/images/wake', install_tag: 'doc')
meson.add_install_script(python, files('unlink_sources.py'), get_option('prefix'),
  get_option('prefix') / doc_folder, install_tag: 'doc')

if on_windows
  subdir_done()
endif

install_data('starwake.desktop',
  install_dir: get_option('datadir') / 'applications', install_tag: 'runtime')
install_data('../assets/images/interface/icon.png', rename: 'starwake.png',
  install_dir: get_option('datadir') / 'icons/hicolor/256x256/apps', install_tag: 'runtime')
install_data('local.starwake.Starwake.metainfo.xml',
  install_dir: get_option('datadir') / 'metainfo', install_tag: 'runtime')

# The page is made from the program's own --help, so that the two cannot differ.
if meson.can_run_host_binaries()
  custom_target(output: 'starwake.6', input: 'starwake.6.in', capture: true,
    command: [python, files('make_man_page.py'), '@INPUT@', starwake],
    install: true, install_dir: get_option('mandir') / 'man6', install_tag: 'man')
endif
