"""Starwake's sounds and music, synthesised from nothing but numpy and scipy.

`sounds` builds the recipes in effects/, and `music` builds the scores in scores/. A score is
written in the notation of `patterns`, played on instruments/, checked by `harmony` and mixed by
`mixer`. How loud each file plays in the game is set in the tables under data/, not here.
"""
