"""What a designer does in Tiled to a new `levels` project."""


def make_three_levels(project):
    """The starter map three times over, the first two with an exit in place of the win."""
    levels = project / "assets/levels"
    starter = (levels / "first.tmx").read_text()
    win = 'gid="251" x="912" y="160" width="48" height="48"/>'
    assert win in starter
    for name, following in (("first", "second"), ("second", "third")):
        (levels / f"{name}.tmx").write_text(starter.replace(
            win, 'gid="250" x="912" y="160" width="32" height="32"><properties>'
            f'<property name="map" type="file" value="{following}.tmx"/></properties></object>'))
    (levels / "third.tmx").write_text(starter)
