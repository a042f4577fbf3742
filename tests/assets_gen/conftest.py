from tests.assets_gen.timbres import kept_timbres  # noqa: F401
