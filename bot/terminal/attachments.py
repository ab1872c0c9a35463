"""What becomes of a reply's attachments in a terminal."""

from collections.abc import Sequence
from pathlib import Path

from bot.language import _
from bot.reply import Attachment


def save_attachments(attachments: Sequence[Attachment], folder: Path | None) -> tuple[str, bool]:
    """A line that says where they went, if there are any, and whether all went well."""
    names = ", ".join(attachment.name for attachment in attachments)
    if not attachments:
        return "", True
    if folder is None:
        return _("`--save DIR` would write {files}.").format(files=names), True
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for attachment in attachments:
            (folder / attachment.name).write_bytes(attachment.content)
    except OSError as error:
        return _("Could not write to {folder}: {reason}.").format(
            folder=folder, reason=error.strerror
        ), False
    return _("Wrote {files} to {folder}.").format(files=names, folder=folder), True
