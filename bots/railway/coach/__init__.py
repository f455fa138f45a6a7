"""What the coach knows of Railway Rivals."""

from pathlib import Path

from bots.coach.subject import Subject
from bots.railway.coach import doubts, features, fortunes, imagining, lines, story

SUBJECT = Subject(
    weights=Path(__file__).with_name("weights.json"),
    features=features.features,
    deal_source="tickets",
    source=fortunes.source,
    alike=fortunes.alike,
    count=fortunes.count,
    fortunes=fortunes.fortunes,
    judges=doubts.judges,
    doubt=doubts.doubt,
    imagine=imagining.imagine,
    follow=lines.follow,
    tell=story.tell,
    praise=story.praise,
)
