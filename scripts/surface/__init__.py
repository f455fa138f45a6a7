"""The surface is all that the manual offers to programs. See docs/developers/compatibility.md."""
