"""Makes a map's scenery from Natural Earth. See docs/developers/maps.md."""
