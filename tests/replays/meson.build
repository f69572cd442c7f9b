# It needs no SDL, so that .ci/run can afford to build it with each compiler and optimisation.
test('recorded games', executable('verify_all', 'verify_all.c', dependencies: starwake_replays),
  args: [meson.project_source_root(), meson.current_source_dir()],
  suite: 'replays', protocol: 'tap', timeout: 300)

test('snapshots',
  executable('test_snapshots', 'test_snapshots.c', dependencies: [starwake_replays, test_support]),
  args: [meson.project_source_root(), meson.current_source_dir()],
  suite: 'replays', protocol: 'tap', env: {'CMOCKA_MESSAGE_OUTPUT': 'TAP'}, timeout: 300)
