"""Each runs as `python -m benchmarks.NAME`, and docs/developers/figures/ has its results.

The site: server, soak, floods, finishing, records, sleeping, reviews, grandmasters and pace.
The games, with no server: engines, coach, first_claims, invented_maps, hints, offers and visits.
`live_table` and `shared_site` are parts that several of them use.
"""
