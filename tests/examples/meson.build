test('examples', python, args: files('test_examples.py'), depends: [starter_game, hello_game],
  env: {'STARTER': starter_game.full_path(), 'HELLO': hello_game.full_path()},
  suite: 'lessons', timeout: 90)
