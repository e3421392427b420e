"""What every reader of a stranger's zip must check."""

from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from game.engine.language import tr


def members_of(archive: ZipFile) -> list[ZipInfo]:
    """Python unpacks bzip2 and LZMA whole, whatever size the zip states: a kilobyte can fill the memory."""
    members = archive.infolist()
    if any(member.compress_type not in (ZIP_STORED, ZIP_DEFLATED) for member in members):
        raise BadZipFile(tr("it is not compressed in the usual way"))
    return members
