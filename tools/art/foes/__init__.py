"""Drawings of everything hostile: a module for each stage and each boss. All point down."""
