"""Makes a map's scenery from Natural Earth. See docs/hosts/maps.md."""
