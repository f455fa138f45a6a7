"""Checks a map for lopsidedness by having experts play on it: `python -m bots.railway.balance`."""

from bots.railway.balance.cli import main, show_balance
from bots.railway.balance.record import Record, record_of, total_of
from bots.railway.balance.report import SHOWN, report

__all__ = ["SHOWN", "Record", "main", "record_of", "report", "show_balance", "total_of"]
